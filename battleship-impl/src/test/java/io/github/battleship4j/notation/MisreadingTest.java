package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A line means one thing, or is refused with its cure. */
class MisreadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ships: battleship 5 shots 3                     | 1 | "class-shots: battleship 3"
        ships: battleship 5, shots 3                    | 1 | put it in quotes
        format: 1 ¶ ships: battleship 5, shots 3        | 2 | put it in quotes
        add-ships: cruiser 3 hp 2                       | 1 | put a comma before it
        ships: L #./#./##, mines 4                      | 1 | "mines: …" on a line of its own
        ships: diagonal cruiser 3                       | 1 | "ships-lie: diagonal"
        ships: 4 ¶ add-ships: L mirored ¶ #. ¶ ##       | 2 | did you mean mirrored
        abilities: unlimited radar scan 3x3             | 1 | did you mean unlimited
        abilities: range unlimited scan 3x3             | 1 | put a comma before it
        abilities: torpedo run row bomb strike 3x3      | 1 | put a comma before it
        abilities: radar scan 3x3 twice bomb strike row | 1 | "twice bomb"
        add-ships: L ¶ #. ¶ #. ¶ #X                     | 4 | a row of a drawing
        add-ships: L 3 ¶ #.                             | 2 | a row of a drawing
        Ships may touch ¶ mines: 1                      | 1 | "touching: …"
        Ships may lie diagonally ¶ mines: 1             | 1 | "ships-lie: diagonal"
        near-miss told ¶ mines: 1                       | 1 | did you mean "near-miss:"
        Ammunition 35 ¶ mines: 1                        | 1 | did you mean "ammunition:"
        Hasbro ¶ mines: 1                               | 1 | "base: Hasbro"
        Nobody may pass ¶ mines: 1                      | 1 | put "title:" before it
        base: salvo ¶ class-shots: carrier 2            | 2 | "shots: per-class"
        """)
    void whatCouldBeMeantOtherwiseIsRefusedInEveryKindOfFile(String text, int line, String words) {
        assertFault(() -> Notation.parseRules(lines(text)), line, words);
        assertFault(() -> Notation.parseGame(lines(text + " ¶ placing 1: none ¶ placing 2: none")), line, words);
        assertFault(() -> Notation.parseView(lines(text + " ¶ view: 1 ¶ placing 1: none")), line, words);
        assertFault(() -> Puzzles.parse(lines(text + " ¶ rows: 1 0 ¶ columns: 0 1")), line, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Our harbour game",
                "Result: Anna wins",
                "My first game",
                "Classic",
                "title: Ships may touch",
                "# Ships may touch"
            })
    void aPlainTitleIsATitle(String title) {
        assertThat(Notation.parseRules(title + "\nmines: 1"))
                .isEqualTo(RuleSet.classic().withMines(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Score: Anna wins", "Stealth game 2", "Energy: our long game"})
    void aTitleOfAnEarlierFormatMayStartWithTheKeyOfAnAddedRule(String title) {
        assertThat(Notation.parseRules(title + "\nformat: 1\nmines: 1"))
                .isEqualTo(RuleSet.classic().withMines(1));
        assertThatThrownBy(() -> Notation.parseRules(title + "\nmines: 1")).isInstanceOf(NotationException.class);
    }

    @Test
    void plainNamesAndCommentsNeedNoQuotes() {
        Side side = Notation.parseRules(lines(
                        "ships: patrol boat 2, mine layer 3, \"diagonal cruiser\" 3 ¶ ######## ¶ add-ships: L ¶ #. ¶ ## ¶ # a hook"
                                + " ¶ abilities: air strike strike row, range finder range"))
                .side(FIRST);

        assertThat(side.ships())
                .map(ShipClass::name)
                .containsExactly("patrol boat", "mine layer", "diagonal cruiser", "L");
        assertThat(side.abilities()).map(Ability::name).containsExactly("air strike", "range finder");
    }

    @Test
    void aLineThatWasAddedToAnOldFileStillNeedsItsComma() {
        assertFault(
                () -> Notation.parseRules(Fixtures.read("classic.rules") + "add-ships: cruiser 3 hp 2"),
                14,
                "put a comma");
    }

    @Test
    void anOldPuzzleNamedNoFormatAndLeftItsNamesBare() {
        Puzzle puzzle = Puzzles.parse("board: 2x1\nships: diagonal run 1\nrows: 1\ncolumns: 0 1\n");

        assertThat(puzzle.rules().side(FIRST).ships()).map(ShipClass::name).containsExactly("diagonal run");
    }

    @Test
    void shotsThatNoVolleyGoesByAreWrittenAndReadBack() {
        RuleSet rules = RuleSet.classic().withShips(ShipClass.of(3).withShots(2));

        assertThat(Notation.parseRules(Notation.format(rules))).isEqualTo(rules);
    }
}
