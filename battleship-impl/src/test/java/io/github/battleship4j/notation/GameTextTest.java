package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import java.text.Normalizer;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTextTest {
    private static final String RULES = """
            board: 9x4
            ships: tug 2, 1
            answers: name-on-sinking
            mines: 1
            abilities: radar scan 3x3, bomb strike 2x1
            """;
    private static final String FLEETS = """
            fleet 1: A1-B1 I4
            mines 1: E1
            fleet 2: I1-I2 A4
            mines 2: C1
            """;
    private static final Game START = Battleship.newGame(Notation.parseRules(RULES), FIRST)
            .place(FIRST, fleet("A1-B1 I4 *E1"))
            .place(SECOND, fleet("I1-I2 A4 *C1"));
    private static final Game PLAYED = START.fire(FIRST, cell("I1"))
            .play(Move.use(FIRST, "bomb", cell("H2")))
            .play(Move.use(FIRST, "radar", cell("B3")))
            .fire(SECOND, cell("E1"));
    private static final String MOVES = """
            1: I1 hit
            1: bomb H2: H2 miss, I2 sunk tug
            1: radar B3: 1
            2: E1 mine
            """;
    private static final String WRITTEN_MOVES = MOVES.replaceAll("bomb|radar|tug", "\"$0\"");

    @Test
    void aSavedGameIsItsRulesThenTheFleetsThenTheMoves() {
        assertThat(Notation.format(PLAYED.resign(SECOND)))
                .isEqualTo(Notation.format(PLAYED.rules())
                        .replace("end.\n", "first: 1\n" + FLEETS + WRITTEN_MOVES + "2: resign\nend.\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                MOVES,
                "1: I1 ¶ 1: bomb H2 ¶ 1: radar B3 ¶ 2: E1",
                "1 = i 1 Wounded ¶ 1:BOMB 2h I2 killed TUG (I1-I2) ¶ # bot: admiral ¶ 1: \"radar\" B-03 = 1 ¶ 2: Е,1 - мина # ouch",
                "1: ı1 ранен ¶ \"1: bomb H2: H2 МИМО, İ2 убит \"\"tug\"\"\",, ¶ 1: radar B3 ¶ 2:1E"
            })
    void answersAreOptionalAndMayBeTypedFreely(String moves) {
        assertThat(Notation.parseGame(RULES + FLEETS + lines(moves))).isEqualTo(PLAYED);
    }

    @Test
    void commentsAreHarmlessAnywhere() {
        String commented = "# bot: admiral\n" + Notation.format(PLAYED).replace("\n", " # a: \"b\n# seed = 7\n###\n");

        assertThat(Notation.parseGame(commented)).isEqualTo(PLAYED);
    }

    @Test
    void theDefaultLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        String saved = Notation.format(PLAYED);
        try {
            Locale.setDefault(Locale.forLanguageTag("tr"));
            assertThat(Notation.format(PLAYED)).isEqualTo(saved);
            assertThat(Notation.parseGame(RULES + (FLEETS + MOVES).toUpperCase(Locale.getDefault())))
                    .isEqualTo(PLAYED);
            assertThat(Notation.parseGame(saved.toLowerCase(Locale.getDefault())))
                    .isEqualTo(PLAYED);
            assertThat(Notation.parseRules("base: milton-bradley\ntouching: free".toUpperCase(Locale.getDefault())))
                    .isEqualTo(RuleSet.preset("milton-bradley"));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void namesMatchHoweverTheirAccentsAreEncoded() {
        String saved = Notation.format(PLAYED).replace("tug", "ёрш");

        assertThat(Notation.parseGame(Normalizer.normalize(saved, Normalizer.Form.NFD)))
                .isEqualTo(Notation.parseGame(saved));
    }

    @Test
    void aFleetMayBeDrawnUnderItsKey() {
        assertThat(Notation.parseGame(RULES + """
                fleet 1:
                ##..*....
                .........
                .........
                ........#
                fleet 2: I1-I2 A4 mines: C1
                """)).isEqualTo(START);
    }

    @Test
    void aPartialFleetHasItsOwnKeyAndNamesOnlyWhereNeeded() {
        Game placing = Battleship.newGame(RuleSet.preset("milton-bradley"), SECOND)
                .place(FIRST, Ship.between(cell("A1"), cell("E1")))
                .place(FIRST, Ship.between(cell("A2"), cell("C2")).withName("submarine"));

        assertThat(Notation.format(placing))
                .endsWith("first: 2\nplacing 1: A1-E1 \"submarine\" A2-C2\nplacing 2: none\nend.\n");
        assertThat(Notation.format(placing.viewFor(SECOND)))
                .endsWith("view: 2\nenemy-ready: no\nplacing 2: none\nend.\n");
    }

    @Test
    void aViewHoldsTheEnemysFleetOnlyOnceTheGameIsOver() {
        String over = Notation.format(PLAYED.resign(SECOND).viewFor(FIRST));

        assertThat(Notation.format(PLAYED.viewFor(FIRST)))
                .endsWith("view: 1\nfleet 1: A1-B1 I4\nmines 1: E1\n" + WRITTEN_MOVES + "end.\n");
        assertThat(over).contains(FLEETS);
        assertThat(Notation.parseSheet(over).view().enemyFleet()).isEmpty();
        assertThat(Notation.parseSheet(over).view().winner()).contains(FIRST);
    }

    @Test
    void aSheetKeepsAnswersThatNoFleetCouldGive() {
        Sheet lied = Battleship.newSoloSheet(START.rules(), FIRST)
                .record(cell("A1"), Outcome.HIT)
                .record(cell("E3"), Outcome.HIT);

        assertThat(Notation.parseSheet(Notation.format(lied.view()))).isEqualTo(lied);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1: I1 miss                        | 10 | the answer is wrong: the fleet gives I1 hit
            1: A4 sunk tug                    | 10 | the fleet gives A4 sunk "1-decker"
            1: I1 ¶ 1: I2 sunk (I2-I3)        | 11 | the answer is wrong
            1: radar B3: 2                    | 10 | the scan finds 1 deck
            1: bomb A1: C1 miss               | 10 | the strike does not shoot C1
            1: bomb A1: miss, miss            | 10 | say which cell each answer is for
            1: A1 mis                         | 10 | expected an answer (miss, hit, sunk or mine)
            1: I1 ¶ 1: I2 sunk tugboat        | 11 | expected the name of a ship
            1: I1 ¶ 1: I2 sunk (I1-I2         | 11 | expected )
            1: sonar A1                       | 10 | an ability (bomb, radar)
            1:                                | 10 | but found nothing
            2: A1                             | 10 | turn
            3: A1                             | 10 | there is no player 3
            1: J1                             | 10 | off the
            1: I1 ¶ 1: I1                     | 11 | I1
            1: resign ¶ 2: A1                 | 11 | over
            fleet 2: A1                       | 10 | line 8 gives fleet 2 already
            placing 2: A1                     | 10 | under "fleet 2:" alone
            fleet: A1                         | 10 | say whose it is
            first: 0                          | 10 | from 1 to 2
            solo: yes                         |  6 | the shooter of a solo game has no fleet
            view: 1                           | 10 | belongs in one player's view
            """)
    void aFaultAfterTheFleetsNamesItsLine(String text, int line, String words) {
        assertFault(() -> Notation.parseGame(RULES + FLEETS + lines(text)), line, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fleet 1: A1-B1 ¶ mines 1: E1                 | 6 | 1-decker
            fleet 1: A1-B1 C2 ¶ mines 1: E1              | 6 | C2
            fleet 1: A1-B1 I4 ¶ mines 1: C1              | 7 | C1
            fleet 1: A1-B1 I4                            | 6 | 0 of 1 mine
            fleet 1: A1-B1 I4 ¶ mines 1: E1              | 0 | the ships of player 2 are missing
            placing 1: A1-B1 ¶ placing 2: none ¶ 1: A1   | 8 | fleet
            """)
    void aFaultInAFleetNamesItsLine(String text, int line, String words) {
        assertFault(() -> Notation.parseGame(RULES + lines(text)), line, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1: A1 miss                                   | 0  | does not say whose view it is
            view: 1 ¶ 1: A1                              | 9  | needs one answer for each shot
            view: 1 ¶ 1: A1 miss ¶ 2: A1 miss            | 10 | the fleet gives A1 hit
            view: 1 ¶ fleet 2: I1-I2 A4 *C1              | 9  | only once the game is over
            view: 1 ¶ enemy-ready: no ¶ 1: A1 miss       | 10 | fleet
            """)
    void aFaultInAViewNamesItsLine(String text, int line, String words) {
        String view = RULES + "fleet 1: A1-B1 I4\nmines 1: E1\n" + lines(text);

        assertFault(() -> Notation.parseView(view), line, words);
        assertFault(() -> Notation.parseSheet(view), line, words);
    }

    @Test
    void onlyAPlayerWhoCanShootHasASheet() {
        Game solo = Battleship.newSoloGame(START.rules(), FIRST, START.fleet(SECOND));
        Game placing = Battleship.newGame(START.rules(), FIRST);

        assertFault(() -> Notation.parseSheet(Notation.format(solo.viewFor(SECOND))), 25, "only the shooter");
        assertFault(() -> Notation.parseSheet(Notation.format(placing.viewFor(FIRST))), 24, "still placing");
    }

    @Test
    void anEmptySavedGameIsCalledEmpty() {
        assertFault(() -> Notation.parseGame(" \n"), 0, "the text is empty");
    }
}
