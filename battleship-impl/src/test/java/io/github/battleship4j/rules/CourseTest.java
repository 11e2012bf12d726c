package io.github.battleship4j.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseTest {
    /** On hexagons the rows with even numbers lie half a cell to the right. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6x6       | A1 | F2 | {right=5, down=1}
            6x6       | C3 | A3 | {left=2}
            6x6       | C3 | C3 | {}
            6x6 torus | A1 | F2 | {left=1, down=1}
            6x6 torus | F6 | A5 | {right=1, up=1}
            6x6 torus | A1 | D5 | {right=3, up=2}
            6x6 hex   | C3 | E3 | {right=2}
            6x6 hex   | C3 | C4 | {down-right=1}
            6x6 hex   | C3 | B4 | {down-left=1}
            6x6 hex   | C4 | C3 | {up-left=1}
            6x6 hex   | C4 | D3 | {up-right=1}
            6x6 hex   | C2 | C6 | {down-right=2, down-left=2}
            6x6 hex   | E4 | A2 | {left=3, up-left=2}
            """)
    void aMoveIsToldByTheShortestWay(String size, String from, String to, String course) {
        Board board = Notation.parseRules("ships: 1\nboard: " + size).board();

        assertThat(Course.of(Cell.parse(from), Cell.parse(to), board)).hasToString(course);
    }
}
