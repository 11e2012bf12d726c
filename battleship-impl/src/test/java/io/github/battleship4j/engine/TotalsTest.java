package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.testing.Paper.afterMoves;
import static io.github.battleship4j.testing.Paper.lastLine;
import static io.github.battleship4j.testing.Paper.rules;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Volleys that are answered as a whole. */
class TotalsTest {

    private static final String TOTALS = "after-hit: pass; shots: 4; volley-answer: totals; ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hit-only           | 2 hits
        sinking            | 2 hits, 1 sunk
        name-on-sinking    | 2 hits, 1 sunk "1-decker"
        name-on-hit        | 1 hit "3-decker", 1 hit "1-decker", 1 sunk "1-decker"
        outline-on-sinking | 2 hits, 1 sunk (B4)
        """)
    void theTotalsPoolWhatTheAnswersTell(String answers, String totals) {
        Game game = afterMoves(Paper.game(rules(TOTALS + "answers: " + answers)), "B4 D3 A1 E1");

        assertThat(lastLine(game)).isEqualTo("1: B4 D3 A1 E1: " + totals);
        assertThat(game.lastShot()).isEmpty();
    }

    @Test
    void theShooterMarksOnlyWhereTheShotsWentAndTheOwnerWhatTheyFound() {
        Game game = afterMoves(Paper.game(rules(TOTALS + "mines: 1"), Paper.FLEET + " *D4"), "B4 D4 A1 E1");

        assertThat(lastLine(game)).endsWith("2 hits, 1 sunk, 1 mine");
        assertThat(Paper.shootersGrid(game)).isEqualTo("?...?.\n......\n......\n.?.?..\n");
        assertThat(Paper.ownersGrid(game)).isEqualTo("x##.o.\n.....#\n.....#\n.X.!..\n");
    }

    @Test
    void anOutlineShowsTheShipAndSettlesTheCellsRoundIt() {
        Game game = afterMoves(Paper.game(rules(TOTALS + "answers: outline-on-sinking")), "B4 C4 A1 E1");

        assertThat(Paper.shootersGrid(game)).isEqualTo("?...?.\n......\n:::...\n:X?...\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sinking            | 5 hits                   | more than the new shots
        sinking            | 1 hit, 2 sunk            | count a shot that sinks among the hits
        sinking            | 1 mine                   | not so many mines
        sinking            | 1 near                   | no near misses
        sinking            | 4 sunk                   | more than the whole fleet
        sinking            | 1 hit "3-decker"         | name no hit
        hit-only           | 1 sunk                   | tell no sinking
        name-on-hit        | 2 hits                   | each hit needs
        name-on-sinking    | 2 sunk "1-decker"        | one 1-decker more
        name-on-sinking    | 1 sunk "tug"             | no class called tug
        outline-on-sinking | 1 sunk                   | needs its cells
        outline-on-sinking | 1 sunk (F4)              | under one of these shots
        outline-on-sinking | 4 hits, 1 sunk (A1-D1)   | no ship afloat has the shape
        """)
    void aSheetRefusesTotalsThatTheRulesNeverGive(String answers, String said, String reason) {
        RuleSet rules = rules(TOTALS + "answers: " + answers);
        MoveResult answered = Notation.parseMoveResult("A1 B1 C1 D1: " + said, rules, FIRST);

        assertThat(Battleship.newSoloSheet(rules, FIRST).check(answered))
                .singleElement()
                .asString()
                .contains(reason);
    }
}
