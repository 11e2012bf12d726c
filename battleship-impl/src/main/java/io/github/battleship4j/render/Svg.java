package io.github.battleship4j.render;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;

/** Builds a picture of boards. It has no ids, styles or scripts, so any number of them can stand in one page. */
final class Svg {
    static final int CELL = 32;
    static final int MARGIN = 16;
    static final String INK = "#1b2a41";
    static final String PAPER = "#ffffff";

    private static final int LABELS = 30;
    private static final int CAPTION = 28;
    private static final String FAINT_INK = "#52627a";

    private final RuleSet rules;
    private final StringBuilder body = new StringBuilder();

    Svg(RuleSet rules) {
        this.rules = rules;
    }

    /** With its labels, and never too narrow for its caption. */
    int boardWidth() {
        return LABELS + Math.max(rules.width(), 4) * CELL;
    }

    int boardHeight() {
        return CAPTION + LABELS + rules.height() * CELL;
    }

    /** Draws a board's caption and labels, and has its cells drawn from their own top left corner. */
    void board(int left, String caption, Runnable cells) {
        group(left + LABELS, MARGIN + CAPTION + LABELS, () -> {
            text(0, -LABELS - 8, "font-size='17' font-weight='600' fill='" + INK + "'", caption);
            int longest = rules.letters().label(rules.width() - 1).length();
            String size = "font-size='" + Math.min(13, 42 / longest) + "'";
            for (int column = 0; column < rules.width(); column++) {
                text(
                        column * CELL + CELL / 2,
                        -9,
                        size + " text-anchor='middle' fill='" + FAINT_INK + "'",
                        rules.letters().label(column));
            }
            for (int row = 0; row < rules.height(); row++) {
                text(
                        -7,
                        row * CELL + 21,
                        "font-size='13' text-anchor='end' fill='" + FAINT_INK + "'",
                        rules.letters().rowLabel(row));
            }
            cells.run();
        });
    }

    void gridLines(String colour) {
        StringBuilder path = new StringBuilder();
        for (int column = 0; column <= rules.width(); column++) {
            path.append("M").append(column * CELL).append(" 0v").append(rules.height() * CELL);
        }
        for (int row = 0; row <= rules.height(); row++) {
            path.append("M0 ").append(row * CELL).append("h").append(rules.width() * CELL);
        }
        markup("<path d='" + path + "' fill='none' stroke='" + colour + "'/>");
    }

    void inCell(Cell cell, String markup) {
        group(cell.column() * CELL, cell.row() * CELL, () -> markup(markup));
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
