package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.rule.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a player or a spectator knows from a saved game, or from a view. */
public final class ViewFile {
    private static final Pattern VIEW_KEY = Pattern.compile("(?im)^\\h*view\\h*[:=]\\h*(none)?");

    private ViewFile() {}

    public static GameView readForSpectator(Path file, List<Rule> known) {
        return TextFile.parse(file, text -> {
            Matcher view = VIEW_KEY.matcher(text);
            if (!view.find()) {
                return Notation.parseGame(text, known).spectatorView();
            }
            return view.group(1) == null
                    ? Notation.parseView(text, known).spectatorView()
                    : Notation.parseSpectatorView(text, known);
        });
    }

    public static PlayerView read(Path file, Player viewer, List<Rule> known) {
        return TextFile.parse(file, text -> viewIn(text, viewer, known));
    }

    private static PlayerView viewIn(String text, Player viewer, List<Rule> known) {
        if (!VIEW_KEY.matcher(text).find()) {
            return Notation.parseGame(text, known).viewFor(viewer);
        }
        PlayerView view = Notation.parseView(text, known);
        if (view.player() != viewer) {
            throw Failure.of("file.other-view", view.player().number());
        }
        return view;
    }
}
