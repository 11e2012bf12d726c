package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a player or a spectator knows from a saved game, or from a view. */
public final class ViewFile {
    private static final Pattern VIEW_KEY = Pattern.compile("(?im)^\\h*view\\h*[:=]\\h*(none)?");

    private ViewFile() {}

    public static GameView readForSpectator(Path file) {
        return TextFile.parse(file, text -> {
            Matcher view = VIEW_KEY.matcher(text);
            if (!view.find()) {
                return Notation.parseGame(text).spectatorView();
            }
            return view.group(1) == null ? Notation.parseView(text).spectatorView() : Notation.parseSpectatorView(text);
        });
    }

    public static PlayerView read(Path file, Player viewer) {
        return TextFile.parse(file, text -> viewIn(text, viewer));
    }

    private static PlayerView viewIn(String text, Player viewer) {
        if (!VIEW_KEY.matcher(text).find()) {
            return Notation.parseGame(text).viewFor(viewer);
        }
        PlayerView view = Notation.parseView(text);
        if (view.player() != viewer) {
            throw Failure.of("file.other-view", view.player().number());
        }
        return view;
    }
}
