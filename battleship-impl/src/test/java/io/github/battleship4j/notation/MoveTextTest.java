package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
    private static final RuleSet ARSENAL = RuleSet.preset("arsenal");
    private static final PlayerView NAMED =
            Battleship.newSoloSheet(RuleSet.preset("salvo"), FIRST).view();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B6",
                "b6",
                "B 6",
                "B-6",
                "6B",
                "6 b",
                "B06",
                "B,6",
                "\u00A0 B6\t",
                "В6",
                "B6\r\n",
                "B6 # why not"
            })
    void aCellReadsAsPeopleTypeIt(String text) {
        assertThat(Notation.parseMove(text, ARSENAL, FIRST)).isEqualTo(Move.fire(FIRST, cell("B6")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1 B2 C10", "a1,b2;c10", "A 1 B 2 C 10", "A,1, B,2, C,10", "1A 2B 10C", "1 A, B-2 10-c"})
    void aVolleyIsAListOfCells(String text) {
        assertThat(Notation.parseMove(text, ARSENAL, FIRST)).isEqualTo(Move.fire(FIRST, cells("A1 B2 C10")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A5 hit patrol boat", "A5 hit Patrol  Boat", "A5 hit patrol\tboat", "A5 hit (patrol boat)"})
    void aNameMayHaveWideGapsOrBrackets(String text) {
        assertThat(Notation.parseMoveResult(text, NAMED.rules(), FIRST).shots())
                .containsExactly(ShotResult.of(FIRST, cell("A5"), Outcome.HIT).withShipName("patrol boat"));
    }

    @Test
    void aNameThatTheRulesDoNotTellIsCalledThat() {
        String game = "board: 3x1\nships: tug 1\nfleet 1: A1\nfleet 2: C1\n1: C1 sunk tug";
        assertThatThrownBy(() -> Notation.parseGame(game))
                .hasMessageContainingAll("line 5", "tell no name", "write C1 sunk");
    }

    @ParameterizedTest
    @ValueSource(strings = {"radar E5", "RADAR e 5", "radar 5E", "radar: E-5", "\"radar\"E5"})
    void anAbilityIsItsNameAndACell(String text) {
        assertThat(Notation.parseMove(text, ARSENAL, FIRST)).isEqualTo(Move.use(FIRST, "radar", cell("E5")));
    }

    @Test
    void aCellOrAResignationWinsOverANameThatLooksTheSame() {
        RuleSet rules = ARSENAL.withAbilities(Ability.scan("B6", Area.row()), Ability.scan("resign", Area.row()));

        assertThat(Notation.parseMove("B6 C7", rules, FIRST)).isEqualTo(Move.fire(FIRST, cells("B6 C7")));
        assertThat(Notation.parseMove("Resign", rules, FIRST)).isEqualTo(Move.resign(FIRST));
        assertThat(Notation.format(Move.use(FIRST, "B6", cell("C7")), rules)).isEqualTo("\"B6\" C7");
    }

    @Test
    void cellsAreReadInLookAlikesAndWrittenInTheAgreedLetters() {
        RuleSet russian = ARSENAL.withLetters(Letters.CYRILLIC);

        assertThat(Notation.format(Notation.parseMove("k10", russian, FIRST), russian))
                .isEqualTo("К10");
        assertFault(() -> Notation.parseMove("B6", russian, FIRST), 0, "column В or column Б");
        assertFault(() -> Notation.parseMove("3 6", russian, FIRST), 0, "expected a cell such as Б6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``          | 0 | but found nothing
            hello       | 0 | an ability (bomb, radar, torpedo) and its cell, or resign
            B1O         | 0 | but found "B1O"
            A1 B0       | 0 | "B0": rows are numbered from 1
            radar       | 0 | expected a cell
            B6 miss     | 0 | without its answer
            B6 ¶ B7     | 2 | takes one line
            """)
    void aMistypedMoveSaysWhatWouldBeRight(String text, int line, String words) {
        assertFault(() -> Notation.parseMove(lines(text), ARSENAL, FIRST), line, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "miss, sunk patrol boat",
                "мимо killed \"patrol boat\"",
                "A1 miss; B2 SUNK Patrol Boat",
                "1: A1 miss, B2 sunk patrol boat"
            })
    void answersMayLeaveOutTheirCells(String text) {
        Move volley = Move.fire(FIRST, cells("A1 B2"));

        assertThat(Notation.parseAnswer(text, volley, NAMED).shots())
                .containsExactly(
                        ShotResult.of(FIRST, cell("A1"), Outcome.MISS),
                        ShotResult.of(FIRST, cell("B2"), Outcome.SUNK).withShipName("patrol boat"));
    }

    @Test
    void aStrikeIsAnsweredForTheCellsNotYetShotAndAScanWithANumber() {
        PlayerView view = Battleship.newSoloSheet(ARSENAL, FIRST)
                .record(cell("B1"), Outcome.MISS)
                .view();
        Move scan = Move.use(FIRST, "radar", cell("A1"));

        assertThat(Notation.parseAnswer("miss hit mine", Move.use(FIRST, "bomb", cell("A1")), view)
                        .shots())
                .map(ShotResult::cell)
                .isEqualTo(cells("A1 A2 B2"));
        assertThat(Notation.parseAnswer("2", scan, view)).isEqualTo(MoveResult.ofScan(scan, 2));
        assertFault(() -> Notation.parseAnswer("hit", scan, view), 0, "the number of decks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            miss                  | expected 2 answers
            miss miss miss        | more answers than the 2 shots
            B2 miss, A1 hit       | answer A1 B2 in that order
            miss, no              | expected an answer
            miss, hit dinghy      | expected the name of a ship
            1: A1 miss, C3 miss   | expected the answer to A1 B2
            2: A1 miss, B2 miss   | the other player's move
            """)
    void aMistypedAnswerSaysWhatWouldBeRight(String text, String words) {
        assertFault(() -> Notation.parseAnswer(text, Move.fire(FIRST, cells("A1 B2")), NAMED), 0, words);
    }

    @Test
    void aVolleyThatIsPartlyAnsweredKeepsAllItsCells() {
        MoveResult read = Notation.parseMoveResult("A1 B2 miss C3", ARSENAL, FIRST);

        assertThat(Notation.format(read, ARSENAL)).isEqualTo("1: A1, B2 miss, C3");
    }

    @Test
    void anOutlineIsWrittenOnlyWhereTheHitsDoNotGiveIt() {
        ShotResult sunk = ShotResult.of(FIRST, cell("B1"), Outcome.SUNK).withShipCells(cells("A1 B1"));
        MoveResult result = MoveResult.of(Move.fire(FIRST, cell("B1")), List.of(sunk));
        RuleSet outlined = ARSENAL.withReveal(Reveal.OUTLINE_ON_SINKING);

        assertThat(Notation.format(result, ARSENAL)).isEqualTo("1: B1 sunk");
        assertThat(Notation.format(result, outlined)).isEqualTo("1: B1 sunk (A1-B1)");
        assertThat(Notation.parseMoveResult("b1 sunk (b1 - a1)", outlined, FIRST))
                .isEqualTo(result);
    }
}
