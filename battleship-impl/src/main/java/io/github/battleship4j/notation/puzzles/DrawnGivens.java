package io.github.battleship4j.notation.puzzles;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.fleets.Row;
import io.github.battleship4j.notation.text.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Reads a puzzle's givens from a grid with a sign for every cell. */
final class DrawnGivens {
    private static final String OPEN = ".?_·□";

    /** The signs for each part, in the order of the parts: a picture of it, its letter, and what printers use. */
    private static final List<String> SIGNS = List.of("~W≈", "#X", "OC●○", "+M■", "<L◀◄", ">R▶►", "^T▲", "VB▼");

    private DrawnGivens() {}

    static Map<Cell, Puzzle.Part> read(List<Line> lines, RuleSet rules) {
        Map<Cell, Puzzle.Part> givens = new HashMap<>();
        int row = 0;
        Optional<Line> last = Optional.empty();
        for (Line line : lines) {
            Optional<List<String>> signs = signsOf(Row.of(line, rules.width()), rules.width(), false);
            // An empty row of a spreadsheet is a row of the drawing only while that lacks some.
            boolean isBlank = line.saysNothing() && !line.text().contains("#");
            if (signs.isPresent() && !(isBlank && row == rules.height())) {
                add(signs.get(), row++, givens::put);
                last = isBlank ? last : Optional.of(line);
            } else if (!line.saysNothing()) {
                throw line.fault(MALFORMED, badRow(rules.width()));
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

    static Message badRow(int width) {
        return Message.of(
                "puzzle.drawn-row",
                "a row of givens has {signs} signs: . for open, ~ water, # any deck, o single, + middle, and < > ^ v for the ends",
                width);
    }

    /** A sign or nothing for each column, if the row is one. A spreadsheet may leave off or add empty cells at the end. */
    static Optional<List<String>> signsOf(Row row, int width, boolean mayBeShort) {
        List<String> signs = new ArrayList<>(row.filled().size() == width ? row.filled() : row.cells());
        while (signs.size() > width && signs.get(signs.size() - 1).isEmpty()) {
            signs.remove(signs.size() - 1);
        }
        while (mayBeShort && signs.size() < width) {
            signs.add("");
        }
        return Optional.of(signs)
                .filter(all -> all.size() == width && all.stream().allMatch(DrawnGivens::isSign));
    }

    static boolean isSign(String cell) {
        return cell.isEmpty()
                || (cell.length() == 1 && (OPEN.contains(cell) || partOf(cell).isPresent()));
    }

    static void add(List<String> signs, int row, BiConsumer<Cell, Puzzle.Part> give) {
        for (int column = 0; column < signs.size(); column++) {
            Cell cell = Cell.of(column, row);
            partOf(signs.get(column)).ifPresent(part -> give.accept(cell, part));
        }
    }

    private static Optional<Puzzle.Part> partOf(String sign) {
        return IntStream.range(0, SIGNS.size())
                .filter(part -> !sign.isEmpty() && SIGNS.get(part).contains(sign))
                .mapToObj(List.of(Puzzle.Part.values())::get)
                .findFirst();
    }
}
