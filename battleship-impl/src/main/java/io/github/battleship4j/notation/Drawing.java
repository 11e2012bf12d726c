package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A drawn fleet as a grid of signs, one for each cell of the board. */
final class Drawing {
    private final RuleSet rules;
    private final List<Row> rows = new ArrayList<>();

    Drawing(RowFinder.Found found, RuleSet rules) {
        this.rules = rules;
        List<Row> filled = found.rows().stream().filter(row -> !row.isEmpty()).collect(Collectors.toList());
        if (filled.isEmpty()) {
            Line last = found.above().map(Row::line).orElse(new Line(0, ""));
            throw last.fault("no rows follow; " + wanted());
        }
        boolean numbered = isNumbered(filled);
        List<Row> bare = numbered ? withoutNumbers(filled) : filled;
        // Where an empty cell is water, a spreadsheet leaves off the empty columns and rows at the end.
        boolean sparse =
                bare.stream().noneMatch(Row::hasWater) && found.rows().stream().anyMatch(Row::hasDelimiter);
        int indent = numbered ? 0 : found.header().map(Drawing::indentOf).orElse(0);
        for (Row row : numbered ? bare : unnumberedRows(found, filled, sparse)) {
            rows.add(fitted(row, indent, sparse));
        }
        if (rows.size() != rules.height()) {
            Line blamed = rows.get(Math.min(rules.height(), rows.size() - 1)).line();
            throw blamed.fault("the drawing has " + Words.counted(rows.size(), "row") + "; " + wanted());
        }
    }

    /** The sign in a cell, in capitals; a dot where the cell is empty. */
    char signAt(Cell cell) {
        String sign = rows.get(cell.row()).cells().get(cell.column());
        return sign.isEmpty() ? '.' : Character.toUpperCase(sign.charAt(0));
    }

    Line lineOf(Cell cell) {
        return rows.get(cell.row()).line();
    }

    private static int indentOf(Row header) {
        return header.cells().indexOf(header.filled().get(0));
    }

    /** A 1 may be a deck, but a 2 can only be the number of the second row. */
    private boolean isNumbered(List<Row> filled) {
        if (filled.size() > 1) {
            return filled.stream()
                    .limit(2)
                    .anyMatch(row -> Row.numbered(row.line(), 2).isPresent());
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
    private List<Row> unnumberedRows(RowFinder.Found found, List<Row> filled, boolean sparse) {
        List<Row> all = new ArrayList<>(found.rows());
        if (all.size() == rules.height() || !sparse) {
            return all.size() == rules.height() ? all : filled;
        }
        Row last = all.get(all.size() - 1);
        boolean tooMany = all.size() > rules.height();
        boolean gapUnderTitle = found.above().isPresent()
                && found.header().isEmpty()
                && all.get(0).isEmpty();
        boolean blankLines = last.line().number() - all.get(0).line().number() >= all.size();
        if (gapUnderTitle ? !tooMany || last.isEmpty() : blankLines && !tooMany) {
            throw last.line()
                    .fault("the empty lines leave open which row is which; number the rows, or draw the water with .");
        }
        while (all.size() > rules.height()
                && all.get(gapUnderTitle ? 0 : all.size() - 1).isEmpty()) {
            all.remove(gapUnderTitle ? 0 : all.size() - 1);
        }
        while (all.size() < rules.height()) {
            all.add(new Row(last.line(), List.of(), true));
        }
        return all;
    }

    /** The row with exactly one cell for each column. */
    private Row fitted(Row row, int indent, boolean sparse) {
        for (String cell : row.filled()) {
            if (cell.length() > 1 || !(Row.isSign(cell.charAt(0)) || Character.isLetter(cell.charAt(0)))) {
                throw row.line()
                        .fault(Words.quote(cell) + " means nothing in a drawing; use # for a deck, . for water,"
                                + " * for a mine, or a letter for each ship");
            }
        }
        if (!sparse && row.filled().size() == rules.width()) {
            return new Row(row.line(), row.filled(), false);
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
        while (sparse && row.isFromSheet() && cells.size() < rules.width()) {
            cells.add("");
        }
        if (cells.size() != rules.width()) {
            throw row.line().fault("this row has " + Words.counted(cells.size(), "cell") + "; " + wanted());
        }
        return new Row(row.line(), cells, false);
    }

    private String wanted() {
        return "the board has " + Words.counted(rules.height(), "row") + " of " + Words.counted(rules.width(), "cell");
    }
}
