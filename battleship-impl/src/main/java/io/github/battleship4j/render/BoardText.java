package io.github.battleship4j.render;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Draws both grids of a view side by side, in ASCII but for the agreed letters. */
public final class BoardText {
    private static final String GUTTER = "    ";

    private final GameView view;
    private final Function<Message, String> words;
    private final RuleSet rules;
    private final int cellWidth;
    private final int numberWidth;
    private final Set<Mark> used = EnumSet.noneOf(Mark.class);

    private BoardText(GameView view, Function<Message, String> words) {
        this.words = words;
        this.view = view;
        rules = view.rules();
        int widest = rules.letters().label(rules.width() - 1).length() + 1;
        // Rows of hexagons are shifted by half a cell.
        cellWidth = isHex() ? widest + widest % 2 : widest;
        numberWidth = rules.letters().rowLabel(rules.height() - 1).length();
    }

    public static String write(GameView view, Function<Message, String> words) {
        return new BoardText(view, words).text();
    }

    private String text() {
        List<List<String>> grids = Legend.gridsOf(view).stream().map(this::grid).collect(Collectors.toList());
        int width = grids.get(0).stream().mapToInt(String::length).max().orElseThrow();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < grids.get(0).size(); row++) {
            String left = grids.get(0).get(row);
            text.append(left);
            if (grids.size() > 1) {
                text.append(spaces(width - left.length()))
                        .append(GUTTER)
                        .append(grids.get(1).get(row));
            }
            text.append('\n');
        }
        used.remove(Mark.BLANK);
        if (!used.isEmpty()) {
            text.append(used.stream()
                    .map(mark -> sign(mark) + " " + words.apply(Legend.nameOf(mark)))
                    .collect(Collectors.joining("  ")));
            text.append('\n');
        }
        Legend.gridsOf(view)
                .forEach(owner -> Legend.acrossTheSeam(view, owner)
                        .ifPresent(ships -> text.append(words.apply(ships)).append('\n')));
        return text.toString();
    }

    private boolean isHex() {
        return rules.board().kind() == Board.Kind.HEX;
    }

    private List<String> grid(Player owner) {
        List<String> lines = new ArrayList<>();
        lines.add(spaces(numberWidth + 1) + words.apply(Legend.captionOf(view, owner)));
        StringBuilder header = new StringBuilder(spaces(numberWidth));
        for (int column = 0; column < rules.width(); column++) {
            header.append(padded(rules.letters().label(column), cellWidth));
        }
        lines.add(header.toString());
        Map<Cell, Integer> counts = Legend.countsIn(view, owner);
        for (int row = 0; row < rules.height(); row++) {
            StringBuilder line = new StringBuilder(padded(rules.letters().rowLabel(row), numberWidth));
            line.append(spaces(isHex() ? row % 2 * cellWidth / 2 : 0));
            for (int column = 0; column < rules.width(); column++) {
                Mark mark = view.mark(owner, Cell.of(column, row));
                used.add(mark);
                Integer decks = counts.get(Cell.of(column, row));
                line.append(padded(decks == null ? sign(mark) : decks.toString(), cellWidth));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String padded(String text, int width) {
        return spaces(width - text.length()) + text;
    }

    private static String spaces(int count) {
        return String.join("", Collections.nCopies(count, " "));
    }

    private String sign(Mark mark) {
        return switch (mark) {
            case BLANK -> ".";
            case ISLAND -> "^";
            case DOT -> "-";
            case MISS -> "o";
            case HIT -> "x";
            case SUNK -> "X";
            case SPENT_MINE -> "!";
            case SHIP -> "#";
            case MINE -> "*";
            case FIRED -> "?";
            case FOUND -> "=";
            case STALE -> ":";
            case NEAR_MISS -> rules.nearMiss() == NearMiss.COUNTED ? "1-8" : "+";
        };
    }
}
