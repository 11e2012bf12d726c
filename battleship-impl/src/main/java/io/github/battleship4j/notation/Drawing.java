package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the grid among the lines of a drawn fleet: it drops titles, comments, column letters and row numbers. */
final class Drawing {
    /** Far above the widest grid with all its padding. */
    private static final int LONGEST_ROW = 4096;

    private static final int MOST_ROWS = 8 * Limits.BOARD_SIDE;

    private static final Pattern WORD = Pattern.compile("(?iu)(\\p{L})(?!\\1)\\p{L}");
    private static final Pattern BORDER = Pattern.compile("[ \t|]*+[-+=_─-╿][-+=_─-╿ \t|]*+");
    private static final Pattern LABEL = Pattern.compile("^[ \t;,|\"]*+[0-9]{1,3}[:)]?");
    private static final Pattern NUMBERS_ACROSS = Pattern.compile("[ \t;,|]*+1[ \t;,|]*+2[ \t;,|]*+3[0-9 \t;,|]*+");
    private static final Pattern GAP = Pattern.compile("[ \t;,|\"]++");

    private final RuleSet rules;
    private final List<Row> rows;

    Drawing(List<Line> lines, RuleSet rules) {
        this.rules = rules;
        List<Line> body = new ArrayList<>();
        for (Line line : lines) {
            if (!isComment(line, rules) && !BORDER.matcher(line.text()).matches()) {
                if (line.text().length() > LONGEST_ROW || body.size() == MOST_ROWS) {
                    throw line.fault("the drawing is larger than any board; " + wanted());
                }
                body.add(line);
            }
        }
        int top = topOf(body);
        Optional<Line> above = top == 0 ? Optional.empty() : Optional.of(body.get(top - 1));
        rows = grid(body.subList(top, body.size()), above);
    }

    /** Whether more of the lines look like rows of a grid than like lists of ships. */
    static boolean isIn(List<Line> lines, RuleSet rules) {
        Cells cells = new Cells(rules);
        int lists = 0;
        int rows = 0;
        int rulers = 0;
        for (Line line : lines) {
            if (!line.saysNothing() && cells.occurIn(line)) {
                lists++;
            } else if (line.text().trim().matches("#++")) {
                rulers += line.text().trim().length() == rules.width() ? 1 : 0;
            } else if (line.text().length() <= LONGEST_ROW && !isComment(line, rules) && looksLikeRow(line, rules)) {
                rows++;
            }
        }
        return rows > lists || (lists == 0 && rulers == rules.height());
    }

    private static boolean looksLikeRow(Line line, RuleSet rules) {
        Row whole = Row.of(line);
        Row row = whole.hasDigitOutOfPlace()
                ? Row.of(new Line(0, LABEL.matcher(line.text()).replaceFirst("")))
                : whole;
        if (row.hasStrangeSign() || row.hasDigitOutOfPlace() || row.isEmpty() || new Cursor(line).takeNone()) {
            return false;
        }
        boolean signs = row.has(sign -> Row.isSign((char) sign));
        return row.cells().size() == rules.width() || (signs && row.cells().size() > 1 && !isWordy(row));
    }

    private static boolean isWordy(Row row) {
        return row.hasShipLetter() && WORD.matcher(row.line().text()).find();
    }

    /** A line that starts with # is a row if it could be one, and a comment if it has words or is only a ruler. */
    private static boolean isComment(Line line, RuleSet rules) {
        if (!line.text().trim().startsWith("#")) {
            return false;
        }
        if (line.text().length() > LONGEST_ROW) {
            return true;
        }
        Row row = Row.of(line);
        if (isWordy(row)) {
            boolean adjacent = !GAP.matcher(Words.trimmed(line.text())).find();
            return !adjacent || row.hasStrangeSign() || row.cells().size() != rules.width();
        }
        return row.cells().size() != rules.width() && !row.hasWater() && !row.isDelimited();
    }

    /** Where the grid starts, after any titles and the column letters. */
    private int topOf(List<Line> body) {
        int top = 0;
        for (int at = 0; at < body.size(); at++) {
            Line line = body.get(at);
            if (NUMBERS_ACROSS.matcher(line.text()).matches()) {
                throw line.fault("letters run across and numbers down; turn the drawing, or leave its labels out");
            }
            if (!Row.of(line).isEmpty()) {
                List<Line> rest = body.subList(at + 1, body.size());
                if (!isHeader(line, rest) && !isTitle(line, rest)) {
                    break;
                }
                top = at + 1;
            }
        }
        return top;
    }

    private boolean isHeader(Line line, List<Line> rest) {
        List<String> labels =
                GAP.splitAsStream(line.text()).filter(label -> !label.isEmpty()).collect(Collectors.toList());
        List<String> columns = labels.size() == 1 ? Row.of(line).filled() : labels;
        boolean distinctLetters = columns.size() >= rules.width()
                && new HashSet<>(columns).size() == columns.size()
                && columns.stream().allMatch(label -> label.chars().allMatch(Character::isLetter));
        // It could also be a row of ships side by side, each with its own letter.
        return distinctLetters
                && (rest.size() >= rules.height()
                        || (rules.width() > 1 && rest.stream().map(Row::of).noneMatch(Row::hasShipLetter)));
    }

    private boolean isTitle(Line line, List<Line> rest) {
        Row row = Row.of(line);
        return Titles.isProse(line)
                && !rest.isEmpty()
                && isWordy(row)
                && (!looksLikeRow(line, rules) || rest.size() >= rules.height())
                && Row.numbered(line, 1)
                        .filter(first -> first.cells().size() == rules.width())
                        .isEmpty();
    }

    private List<Row> grid(List<Line> lines, Optional<Line> above) {
        List<Row> all = lines.stream().map(Row::of).collect(Collectors.toList());
        List<Row> filled = all.stream().filter(row -> !row.isEmpty()).collect(Collectors.toList());
        if (filled.isEmpty()) {
            throw above.orElseGet(() -> lines.get(0)).fault("no rows follow; " + wanted());
        }
        boolean numbered = isNumbered(filled);
        List<Row> found = numbered ? withoutNumbers(filled) : all;
        // Where an empty cell is water, a spreadsheet leaves off the empty columns and rows at the end.
        boolean sparse =
                found.stream().noneMatch(Row::hasWater) && found.stream().anyMatch(Row::isDelimited);
        if (!numbered) {
            found = sparse ? sparseRows(all, above) : all.size() == rules.height() ? all : filled;
        }
        int indent = numbered
                ? 0
                : above.filter(line -> isHeader(line, lines))
                        .map(Drawing::indentOf)
                        .orElse(0);
        List<Row> grid = new ArrayList<>();
        for (Row row : found) {
            grid.add(fitted(row, indent, sparse));
        }
        if (grid.size() != rules.height()) {
            Line blamed = grid.get(Math.min(rules.height(), grid.size() - 1)).line();
            throw blamed.fault("the drawing has " + Words.counted(grid.size(), "row") + "; " + wanted());
        }
        return grid;
    }

    private static int indentOf(Line header) {
        List<String> fields = Row.fields(header.text());
        int indent = 0;
        while (fields.get(indent).isEmpty()) {
            indent++;
        }
        return indent;
    }

    /** A 1 may be a deck, but a 2 can only be the number of the second row. */
    private boolean isNumbered(List<Row> filled) {
        if (filled.size() > 1) {
            return Row.numbered(filled.get(1).line(), 2).isPresent();
        }
        Row only = filled.get(0);
        return only.cells().size() > rules.width()
                && Row.numbered(only.line(), 1)
                        .filter(row -> row.cells().size() == rules.width())
                        .isPresent();
    }

    private static List<Row> withoutNumbers(List<Row> numbered) {
        List<Row> bare = new ArrayList<>();
        for (Row row : numbered) {
            int number = bare.size() + 1;
            bare.add(Row.numbered(row.line(), number)
                    .orElseThrow(() ->
                            row.line().fault("expected row " + number + " here; number every row from 1, or none")));
        }
        return bare;
    }

    /** Adds or drops empty rows to reach the board's height, where there is only one way to do so. */
    private List<Row> sparseRows(List<Row> all, Optional<Line> above) {
        List<Row> found = new ArrayList<>(all);
        Line last = all.get(all.size() - 1).line();
        boolean gapUnderTitle = above.isPresent() && all.get(0).isEmpty() && !isHeader(above.get(), List.of());
        boolean blankLines = last.number() - all.get(0).line().number() >= all.size();
        if (all.size() > rules.height()
                && gapUnderTitle
                && !all.get(all.size() - 1).isEmpty()) {
            while (found.size() > rules.height() && found.get(0).isEmpty()) {
                found.remove(0);
            }
        } else if (all.size() != rules.height() && (gapUnderTitle || (blankLines && all.size() < rules.height()))) {
            throw last.fault(
                    "the empty lines leave open which row is which; number the rows, or draw the water with .");
        }
        while (found.size() > rules.height() && found.get(found.size() - 1).isEmpty()) {
            found.remove(found.size() - 1);
        }
        while (found.size() < rules.height()) {
            found.add(new Row(last, List.of()));
        }
        return found;
    }

    /** The row with exactly one cell for each column. */
    private Row fitted(Row row, int indent, boolean sparse) {
        for (String cell : row.filled()) {
            if (!Row.isSign(cell.charAt(0)) && !Character.isLetter(cell.charAt(0))) {
                throw row.line()
                        .fault(Words.quote(cell) + " means nothing in a drawing; use # for a deck, . for water,"
                                + " * for a mine, or a letter for each ship");
            }
        }
        if (!sparse && row.filled().size() == rules.width()) {
            return new Row(row.line(), row.filled());
        }
        List<String> cells = new ArrayList<>(row.cells());
        for (int dropped = 0;
                dropped < indent && !cells.isEmpty() && cells.get(0).isEmpty();
                dropped++) {
            cells.remove(0);
        }
        while (cells.size() > rules.width() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        while (sparse && cells.size() < rules.width()) {
            cells.add("");
        }
        if (cells.size() != rules.width()) {
            throw row.line().fault("this row has " + Words.counted(cells.size(), "cell") + "; " + wanted());
        }
        return new Row(row.line(), cells);
    }

    private String wanted() {
        return "the board has " + Words.counted(rules.height(), "row") + " of " + Words.counted(rules.width(), "cell");
    }

    /** The sign in a cell, in capitals; a dot where the cell is empty. */
    char signAt(Cell cell) {
        String sign = rows.get(cell.row()).cells().get(cell.column());
        return sign.isEmpty() ? '.' : Character.toUpperCase(sign.charAt(0));
    }

    Line lineOf(Cell cell) {
        return rows.get(cell.row()).line();
    }
}
