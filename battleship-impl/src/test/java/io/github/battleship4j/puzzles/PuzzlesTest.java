package io.github.battleship4j.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.testing.Typed;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesTest {
    private static final String TEXT =
            "board: 5x4\nships: 3 2 1\nrows: 3 0 2 1\ncolumns: 2 1 1 0 2\ngiven: A3 single\n";
    private static final Puzzle PUZZLE = Puzzles.parse(TEXT);
    private static final Puzzle BARE = PUZZLE.withGivens(Map.of());

    @Test
    void isSolvedAndWrittenBack() {
        assertThat(Puzzles.solve(PUZZLE)).containsExactly(Typed.fleet("A1-C1 E3-E4 A3"));
        assertThat(Puzzles.format(PUZZLE)).isEqualTo("format: 3\n" + TEXT + "end.\n");
    }

    @Test
    void isExplainedInSentences() {
        List<PuzzleStep> steps = Puzzles.explain(PUZZLE);
        assertThat(steps.get(0).message()).isEqualTo("Row 2 has no decks, so all of it is water.");
        assertThat(steps.get(0).kind()).isEqualTo(PuzzleStep.Kind.LINE_FULL);
        assertThat(steps.get(0).translatable().arguments())
                .isEqualTo(Map.of("line", Message.of("step.row", "Row {label}", "2")));
        assertThat(steps.get(0).water()).isEqualTo(Typed.cells("A2 B2 C2 D2 E2"));
    }

    @Test
    void wrongMarksAreNamedAndDoNotMisleadAHint() {
        Map<Cell, Puzzle.Part> marks = Map.of(
                Cell.parse("A2"),
                Puzzle.Part.SHIP,
                Cell.parse("A1"),
                Puzzle.Part.SHIP,
                Cell.parse("B1"),
                Puzzle.Part.RIGHT,
                Cell.parse("E4"),
                Puzzle.Part.WATER);
        assertThat(Puzzles.wrongMarks(PUZZLE, marks)).isEqualTo(Typed.cells("B1 A2 E4"));
        assertThat(Puzzles.nextStep(PUZZLE, marks).orElseThrow().water()).contains(Cell.parse("A2"));
    }

    @Test
    void onlyAPuzzleWithOneSolutionIsExplained() {
        Puzzle several = Puzzles.parse("ships: 1x2\nrows: 1 0 1\ncolumns: 1 0 1");
        assertThat(Puzzles.count(several)).isEqualTo(2);
        assertThat(Refusals.kindsOf(() -> Puzzles.explain(several))).containsExactly(Violation.Kind.SEVERAL_SOLUTIONS);
        Puzzle none = BARE.withGivens(Map.of(Cell.parse("D2"), Puzzle.Part.SHIP));
        assertThat(Puzzles.count(none)).isZero();
        assertThat(Refusals.kindsOf(() -> Puzzles.grade(none))).containsExactly(Violation.Kind.NO_FLEET_FITS);
    }

    @Test
    void withEveryTallyWithheldTheCountIsThatOfTheEmptyBoard() {
        assertThat(Puzzles.count(Puzzles.parse("rows: ???????\ncolumns: ???????")))
                .isEqualTo(406_664);
    }

    @Test
    void eachSearchSaysWhenItGaveUp() {
        assertThatThrownBy(() -> Puzzles.solve(PUZZLE, 1)).isInstanceOf(GaveUpException.class);
        assertThatThrownBy(() ->
                        Puzzles.make(RuleSet.classic().withBoard(1, 1).withShips(1), Puzzle.Grade.HARD, 1, 1_000_000))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("no hard puzzle");
    }

    @Test
    void aSeedDecidesThePuzzleWhichANaiveSolverFindsUnique() {
        Puzzle made = Puzzles.make(RuleSet.classic(), Puzzle.Grade.EASY, 1);
        assertThat(made)
                .isEqualTo(Puzzles.make(RuleSet.classic(), Puzzle.Grade.EASY, 1))
                .isNotEqualTo(Puzzles.make(RuleSet.classic(), Puzzle.Grade.EASY, 2));
        assertThat(NaiveSolver.solutionsOf(made)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ships: 3 2 1\nrows: 3021\ncolumns: 21102\ngiven: a3 SINGLE",
                "\uFEFFMy puzzle\r\nColumns = 2, 1, 1, 0, 2\r\nROWS: 3;0;2;1\r\nships: 3 2 1\r\ngiven: A3: single\r\n",
                "board: 5x4\nships: 3 2 1\nrows: 3.0 0.0 2.0 1.0\ncolumns: 21 102\ngiven: A3 single\ngiven: none",
                "ships: 3 2 1\nrows: 3 0 2 1\ncolumns: 2 1 1 0 2\ngiven:\n.....\n.....\n# a comment\nO....\n.....\n",
                "ships: 3 2 1\nrows: 3 0 2 1\ncolumns: 2 1 1 0 2\ngiven:\n,,,,\n,,,,\nc,,,,\n,,,,\n,,,,\n"
            })
    void isReadAsPeopleTypeIt(String text) {
        assertThat(Puzzles.parse(text)).isEqualTo(PUZZLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 0 2 1   | 3 0 2 2            | 3 | rows add up to 7, but the fleet has 6
            2 1 1 0 2 | 2 1 1 2            | 4 | 4 tallies for 5 columns
            3 0 2 1   | 3 0 two 1          | 3 | expected a number of decks
            3 0 2 1   | 6 0 0 0            | 3 | from 0 to their length, 5
            A3 single | A3 single, B4 ship | 5 | "A3 single" leaves B4 water, but "B4 ship"
            A3 single | A1 left, B1 water  | 5 | "B1 water" leaves B1 water, but "A1 left"
            A3 single | E1 left            | 5 | off the board
            A3 single | K1 water           | 5 | off the 5x4 board
            A3 single | A3 single, A3 top  | 5 | as single and as top
            A3 single | A3 singel          | 5 | did you mean single
            board: 5x4 | mines: 1          | 1 | no mines
            """)
    void badInputNamesTheLineAndTheCause(String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> Puzzles.parse(TEXT.replace(right, wrong)))
                .isInstanceOf(NotationException.class)
                .hasMessageStartingWith("line " + line + ",")
                .hasMessageContaining(cause);
    }

    @Test
    void thePageHasEveryPuzzleAndItsSolutionOnRequest() {
        assertThat(Puzzles.toSvg(List.of(PUZZLE, PUZZLE), false))
                .contains("Puzzle 1", "Puzzle 2")
                .doesNotContain("Solution");
        assertThat(Puzzles.toSvg(List.of(PUZZLE), true)).contains("Solution 1");
        Puzzle named = Puzzle.of(
                PUZZLE.rules().withShips(ShipClass.of("<b>", 6)).withBoard(6, 1),
                List.of(OptionalInt.of(6)),
                Collections.nCopies(6, OptionalInt.of(1)));
        assertThat(Puzzles.toSvg(List.of(named), false)).contains("&lt;b&gt;").doesNotContain("<b>");
    }
}
