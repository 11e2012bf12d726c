package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.screen.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game as the library's pictures. A move changes few lines of one, so each frame is kept as its difference from the last.
 *
 * @param result who won, in words
 * @param isForfeited whether a fault ended it
 * @param moves a line for each
 * @param frames the first is the start
 */
record Film(String result, boolean isForfeited, List<String> moves, List<Frame> frames) {
    /** On a board so large that a picture for every move would have more cells, some moves share one. */
    private static final long MOST_CELLS = 1_000_000;

    /**
     * @param moves how many have been made
     * @param parts each a new line, or a {@link Run} of the lines of the frame before
     */
    record Frame(int moves, List<Object> parts) {}

    record Run(int start, int length) {}

    static Film of(Replay replay) {
        List<Game> positions = replay.positions();
        RuleSet rules = replay.game().rules();
        int step = (int) ((long) positions.size() * rules.width() * rules.height() / MOST_CELLS) + 1;
        List<Frame> frames = new ArrayList<>();
        List<String> before = List.of();
        for (int at = (positions.size() - 1) % step; at < positions.size(); at += step) {
            // The description lists every mark, and the page says each move in words instead.
            List<String> lines = Notation.toSvg(positions.get(at), replay::caption)
                    .lines()
                    .filter(line -> !line.startsWith("<desc>"))
                    .toList();
            frames.add(new Frame(positions.get(at).moveCount(), difference(before, lines)));
            before = lines;
        }
        return new Film(
                replay.result(), replay.game().ending().equals(Optional.of(Ending.FORFEITED)), replay.moves(), frames);
    }

    private static List<Object> difference(List<String> before, List<String> lines) {
        List<Object> parts = new ArrayList<>();
        int next = 0;
        for (int at = 0; at < lines.size(); ) {
            int start = before.subList(next, before.size()).indexOf(lines.get(at));
            // Both boards may have the same line, so a jump to the other must not be for good.
            start = start >= 0 ? next + start : before.indexOf(lines.get(at));
            if (start < 0) {
                parts.add(lines.get(at++));
                continue;
            }
            for (next = start;
                    next < before.size()
                            && at < lines.size()
                            && before.get(next).equals(lines.get(at));
                    next++) {
                at++;
            }
            parts.add(new Run(start, next - start));
        }
        return parts;
    }
}
