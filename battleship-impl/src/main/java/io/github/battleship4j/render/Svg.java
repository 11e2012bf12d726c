package io.github.battleship4j.render;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import java.util.stream.Collectors;

/** Builds a picture of boards. It has no ids, styles or scripts, so any number of them can stand in one page. */
final class Svg {
    static final int CELL = 32;
    static final int MARGIN = 16;
    static final String INK = "#1b2a41";
    static final String PAPER = "#ffffff";
    static final String SEAM = "fill='none' stroke='#1f66ad' stroke-width='2' stroke-dasharray='5 5'";

    private static final int LABELS = 30;
    private static final int CAPTION = 28;
    private static final String FAINT_INK = "#52627a";

    // A hexagon is wider than a square, so that the same marks fit into it.
    private static final int HEX_WIDTH = 36;
    private static final int HEX_ROW = 31;
    private static final int HEX_HEIGHT = 42;
    private static final String HEXAGON = "l18 10.5v20.5l-18 10.5l-18-10.5v-20.5z";

    private final RuleSet rules;
    private final StringBuilder body = new StringBuilder();

    Svg(RuleSet rules) {
        this.rules = rules;
    }

    /** With its labels, and never too narrow for its caption. */
    int boardWidth() {
        return LABELS + Math.max(isHex() ? rules.width() * HEX_WIDTH + HEX_WIDTH / 2 : rules.width() * CELL, 4 * CELL);
    }

    int boardHeight() {
        return CAPTION + LABELS + (isHex() ? (rules.height() - 1) * HEX_ROW + HEX_HEIGHT : rules.height() * CELL);
    }

    boolean isHex() {
        return rules.board().kind() == Board.Kind.HEX;
    }

    /** Of the square in which a cell's mark is drawn. */
    int leftOf(Cell cell) {
        return isHex()
                ? (2 * cell.column() + cell.row() % 2) * HEX_WIDTH / 2 + (HEX_WIDTH - CELL) / 2
                : cell.column() * CELL;
    }

    int topOf(Cell cell) {
        return isHex() ? cell.row() * HEX_ROW + (HEX_HEIGHT - CELL) / 2 : cell.row() * CELL;
    }

    /** A whole cell in one colour, for {@link #inCell}. */
    String tile(String colour) {
        return isHex()
                ? "<path d='M16 -5" + HEXAGON + "' fill='" + colour + "'/>"
                : "<rect width='32' height='32' fill='" + colour + "'/>";
    }

    /** All cells in one colour. */
    void fill(String colour) {
        markup(
                isHex()
                        ? "<path d='" + hexagons() + "' fill='" + colour + "'/>"
                        : "<rect width='" + rules.width() * CELL + "' height='" + rules.height() * CELL + "' fill='"
                                + colour + "'/>");
    }

    private String hexagons() {
        return rules.board().cells().stream()
                .map(cell -> "M" + (leftOf(cell) + CELL / 2) + " " + cell.row() * HEX_ROW + HEXAGON)
                .collect(Collectors.joining());
    }

    /** Draws a board's caption and labels, and has its cells drawn from their own top left corner. */
    void board(int left, String caption, Runnable cells) {
        group(left + LABELS, MARGIN + CAPTION + LABELS, () -> {
            text(0, -LABELS - 8, "font-size='17' font-weight='600' fill='" + INK + "'", caption);
            int longest = rules.letters().label(rules.width() - 1).length();
            String size = "font-size='" + Math.min(13, 42 / longest) + "'";
            for (int column = 0; column < rules.width(); column++) {
                text(
                        leftOf(Cell.of(column, 0)) + CELL / 2,
                        -9,
                        size + " text-anchor='middle' fill='" + FAINT_INK + "'",
                        rules.letters().label(column));
            }
            for (int row = 0; row < rules.height(); row++) {
                text(
                        -7,
                        topOf(Cell.of(0, row)) + 21,
                        "font-size='13' text-anchor='end' fill='" + FAINT_INK + "'",
                        rules.letters().rowLabel(row));
            }
            cells.run();
        });
    }

    /** The seams of a torus are dashed. */
    void gridLines(String colour) {
        markup("<path d='" + (isHex() ? hexagons() : squares()) + "' fill='none' stroke='" + colour + "'/>");
        if (rules.board().kind() == Board.Kind.TORUS) {
            markup("<rect width='" + rules.width() * CELL + "' height='" + rules.height() * CELL + "' " + SEAM + "/>");
        }
    }

    private String squares() {
        StringBuilder path = new StringBuilder();
        for (int column = 0; column <= rules.width(); column++) {
            path.append("M").append(column * CELL).append(" 0v").append(rules.height() * CELL);
        }
        for (int row = 0; row <= rules.height(); row++) {
            path.append("M0 ").append(row * CELL).append("h").append(rules.width() * CELL);
        }
        return path.toString();
    }

    void inCell(Cell cell, String markup) {
        group(leftOf(cell), topOf(cell), () -> markup(markup));
    }

    void group(int left, int top, Runnable content) {
        body.append("<g transform='translate(")
                .append(left)
                .append(' ')
                .append(top)
                .append(")'>");
        content.run();
        body.append("</g>\n");
    }

    void text(int left, int baseline, String attributes, String text) {
        markup("<text x='" + left + "' y='" + baseline + "' " + attributes + ">" + escaped(text) + "</text>");
    }

    void markup(String markup) {
        body.append(markup);
    }

    /** The description is what a screen reader says in place of the picture. */
    String document(int width, int height, String title, String description) {
        return "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='" + width + "' height='" + height
                + "' viewBox='0 0 " + width + " " + height + "' font-family='system-ui, sans-serif'>\n"
                + "<title>" + escaped(title) + "</title>\n<desc>" + escaped(description) + "</desc>\n"
                + "<rect width='" + width + "' height='" + height + "' rx='10' fill='" + PAPER + "'/>\n"
                + body + "</svg>\n";
    }

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
