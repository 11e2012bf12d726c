package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Draws a board, or a window on it, with its letters and numbers.
 *
 * @param rules give the board and its letters
 * @param hasColour whether to use escape sequences
 * @param pitch the characters that one cell takes
 */
public record GridPainter(RuleSet rules, boolean hasColour, int pitch) {
    private static final String RESET = "\033[0m";

    /** {@return a painter whose cells are at least so wide, and wide enough to keep the columns' headings apart} */
    static GridPainter spaced(RuleSet rules, boolean hasColour, int leastPitch) {
        int label = 0;
        for (int column = 0; column < rules.width(); column++) {
            label = Math.max(label, Columns.width(rules.letters().label(column)));
        }
        int pitch = Math.max(leastPitch, label + 1);
        return new GridPainter(rules, hasColour, pitch + (isHex(rules) ? pitch % 2 : 0));
    }

    static boolean isHex(RuleSet rules) {
        return rules.board().kind() == Board.Kind.HEX;
    }

    /** Every other row of hexagons is shifted by half a cell. */
    private int shift() {
        return isHex(rules) ? pitch / 2 : 0;
    }

    /** {@return the characters that so many cells take, with the row's heading} */
    public int width(int columns) {
        return margin() + columns * pitch + shift();
    }

    /** {@return how many cells fit in so many characters: at least one, and at most the board's} */
    public int columnsIn(int characters) {
        return Math.max(1, Math.min(rules.width(), (characters - margin() - shift()) / pitch));
    }

    /** {@return a title above the cells, as wide as the lines of {@link #paint}} */
    public String title(String text, Window window) {
        int room = window.width() * pitch + shift();
        String title = Columns.pad(Columns.cut(text, room), room);
        return " ".repeat(margin()) + (hasColour ? "\033[1m" + title + RESET : title);
    }

    /** {@return the letters and then the rows, all equally wide on a screen} */
    public List<String> paint(Window window, Function<Cell, CellStyle> styles) {
        List<String> lines = new ArrayList<>();
        StringBuilder letters = new StringBuilder(" ".repeat(margin()));
        for (int column = window.left(); column < window.left() + window.width(); column++) {
            letters.append(centred(rules.letters().label(column), false));
        }
        lines.add(letters + " ".repeat(shift()));
        for (int row = window.top(); row < window.top() + window.height(); row++) {
            StringBuilder line =
                    new StringBuilder(Columns.padLeft(rules.letters().rowLabel(row) + " ", margin()));
            line.append(" ".repeat(row % 2 * shift()));
            for (int column = window.left(); column < window.left() + window.width(); column++) {
                CellStyle style = styles.apply(Cell.of(column, row));
                line.append(drawn(isHex(rules) ? style.asHexagon(Cell.of(column, row)) : style));
            }
            lines.add(line + (hasColour ? RESET : "") + " ".repeat((1 - row % 2) * shift()));
        }
        return lines;
    }

    private int margin() {
        return Math.max(3, Columns.width(rules.letters().rowLabel(rules.height() - 1)) + 1);
    }

    private String drawn(CellStyle style) {
        if (!hasColour) {
            return centred(style.plain(), style.isStressed());
        }
        String weight = !style.isStressed() ? "0" : pitch > 1 ? "0;1" : "0;1;7";
        return "\033[" + weight + ";38;5;" + style.foreground() + ";48;5;" + style.background() + "m"
                + centred(style.fancy(), style.isStressed());
    }

    private String centred(String text, boolean isStressed) {
        int spare = Math.max(0, pitch - Columns.width(text));
        String shown = !isStressed || spare == 0 ? text : spare == 1 ? ">" + text : "[" + text + "]";
        int left = (Math.max(0, pitch - Columns.width(shown)) + 1) / 2;
        return Columns.pad(" ".repeat(left) + shown, pitch);
    }
}
