package io.github.battleship4j.notation.puzzles;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a puzzle's givens from a grid with a sign for every cell. */
final class DrawnGivens {
    private static final String OPEN = ".?_·";
    /** The signs for each part, in the order of the parts: a picture of it, and its letter. */
    private static final List<String> SIGNS = List.of("~w", "#x", "oc", "+m", "<l", ">r", "^t", "vb");

    private DrawnGivens() {}

    static Map<Cell, Puzzle.Part> read(List<Line> lines, RuleSet rules) {
        Map<Cell, Puzzle.Part> givens = new HashMap<>();
        int row = 0;
        Optional<Line> last = Optional.empty();
        for (Line line : lines) {
            String signs = signsOf(line.text());
            boolean isRow = signs.length() == rules.width()
                    && signs.chars()
                            .allMatch(sign ->
                                    OPEN.indexOf(sign) >= 0 || partOf(sign).isPresent());
            // An empty row of a spreadsheet is a row of the drawing only while that lacks some.
            boolean isBlank = line.saysNothing() && !signs.contains("#");
            if (isRow && !(isBlank && row == rules.height())) {
                for (int column = 0; column < signs.length(); column++) {
                    Cell cell = Cell.of(column, row);
                    partOf(signs.charAt(column)).ifPresent(part -> givens.put(cell, part));
                }
                row++;
                last = isBlank ? last : Optional.of(line);
            } else if (!line.saysNothing()) {
                throw line.fault(
                        MALFORMED,
                        "puzzle.drawn-row",
                        "a row of givens has {signs} signs: . for open, ~ water, # any deck, o single, + middle, and < > ^ v for the ends",
                        rules.width());
            }
        }
        if (last.isPresent() && row != rules.height()) {
            throw last.get()
                    .fault(
                            MALFORMED,
                            "puzzle.drawn-rows",
                            "the givens are drawn in {rows} rows, but the board has {height}",
                            row,
                            rules.height());
        }
        return givens;
    }

    /** Between separators, an empty cell is an open one. */
    private static String signsOf(String text) {
        StringBuilder signs = new StringBuilder();
        String[] cells = text.toLowerCase(Locale.ROOT).replace(" ", "").split("[,;\t]", -1);
        for (String cell : cells) {
            signs.append(cell.isEmpty() && cells.length > 1 ? "." : cell);
        }
        return signs.toString();
    }

    private static Optional<Puzzle.Part> partOf(int sign) {
        return IntStream.range(0, SIGNS.size())
                .filter(part -> SIGNS.get(part).indexOf(sign) >= 0)
                .mapToObj(List.of(Puzzle.Part.values())::get)
                .findFirst();
    }
}
