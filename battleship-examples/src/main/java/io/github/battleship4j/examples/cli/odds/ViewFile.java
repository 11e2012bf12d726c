package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads what one player knows from a saved game, or from that player's view. */
final class ViewFile {
    private static final Pattern VIEW_KEY = Pattern.compile("(?im)^\\h*view\\h*[:=]");

    private ViewFile() {}

    static PlayerView read(Path file, Player viewer) {
        return TextFile.parse(file, text -> viewIn(text, viewer));
    }

    private static PlayerView viewIn(String text, Player viewer) {
        if (!VIEW_KEY.matcher(text).find()) {
            return Notation.parseGame(text).viewFor(viewer);
        }
        PlayerView view = Notation.parseView(text);
        if (view.player() != viewer) {
            throw new Failure("this is the view of player " + view.player().number()
                    + "; give that --player, or the whole saved game");
        }
        return view;
    }
}
