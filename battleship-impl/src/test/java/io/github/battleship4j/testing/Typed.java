package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Ship;
import java.util.List;
import java.util.stream.Stream;

/** Cells and fleets in a few characters, for examples that must not depend on the notation. */
public final class Typed {
    private Typed() {}

    public static Cell cell(String text) {
        return Cell.parse(text);
    }

    /** As in {@code "A1 B2"}. */
    public static List<Cell> cells(String text) {
        return words(text).map(Cell::parse).toList();
    }

    /** As in {@code A1-C1}, {@code A1+A2+B2}, {@code A1-C1@C1} with its vital cell, or {@code tug=A1-B1}. */
    public static Ship ship(String text) {
        int equals = text.indexOf('=');
        int at = text.indexOf('@');
        if (equals >= 0) {
            return ship(text.substring(equals + 1)).withName(text.substring(0, equals));
        }
        if (at >= 0) {
            return ship(text.substring(0, at)).withVital(cell(text.substring(at + 1)));
        }
        List<Cell> cells = cells(text.replaceAll("[-+]", " "));
        return text.contains("-") ? Ship.between(cells.get(0), cells.get(1)) : Ship.of(cells);
    }

    /** Ships and mines, as in {@code "A1-C1 E5 *G7"}. */
    public static Fleet fleet(String text) {
        return Fleet.of(
                words(text)
                        .filter(word -> !word.startsWith("*"))
                        .map(Typed::ship)
                        .toList(),
                words(text)
                        .filter(word -> word.startsWith("*"))
                        .map(mine -> cell(mine.substring(1)))
                        .toList());
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" ")).filter(word -> !word.isEmpty());
    }
}
