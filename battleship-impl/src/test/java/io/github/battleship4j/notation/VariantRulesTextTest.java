package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.testing.Typed.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keys for volleys, near misses, points, lettering and how ships lie, and what they refuse. */
class VariantRulesTextTest {

    @Test
    void hasbroAndPaperSalvo() {
        RuleSet hasbro = RuleSet.preset("hasbro");

        assertThat(hasbro.parseCell("B6")).isEqualTo(Cell.of(5, 1));
        assertThat(hasbro.withLetters(Letters.CYRILLIC).letters().format(Cell.of(5, 1)))
                .isEqualTo("Б6");
        assertThat(RuleSet.preset("paper-salvo"))
                .isEqualTo(Notation.parseRules("base: salvo\nvolley-answer: totals\nturns: rounds"));
    }

    @Test
    void letteredRowsHoldInIslandsFleetsAndPictures() {
        RuleSet rules = Notation.parseRules("islands: A4\nboard: 4x2\nships: 2\nlettered: rows");
        Fleet fleet = Notation.parseFleet("B1-B2", rules, FIRST);

        assertThat(rules.islands()).containsExactly(Cell.of(3, 0));
        assertThat(Notation.parseFleet("  1 2 3 4\nA . . . .\nB # # . .", rules, FIRST))
                .isEqualTo(fleet);
        assertThat(Notation.toText(
                        Battleship.newSheet(rules, FIRST, fleet, FIRST).view()))
                .contains("  1 2 3 4", "A . . . ^", "B # # . .");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 6", "4, 19", "5, 63", "6, 216", "7, 760", "8, 2725"})
    void aBentShipLiesAsEveryFixedPolyomino(int decks, int shapes) {
        assertThat(RuleSet.classic().withShipsLie(ShipsLie.BENT).orientations(ShipClass.of(decks)))
                .hasSize(shapes);
    }

    @Test
    void aDiagonalShipIsListedByItsEnds() {
        RuleSet rules = Notation.parseRules("board: 3x3\nships: 3\nships-lie: diagonal");
        Fleet fleet = Notation.parseFleet("A3-C1", rules, FIRST);

        assertThat(fleet.ships().get(0).cells()).isEqualTo(cells("C1 B2 A3"));
        assertThat(Notation.format(fleet, rules, FIRST)).isEqualTo("A3-C1");
        assertThat(Notation.parseFleet("..#\n.#.\n#..", rules, FIRST)).isEqualTo(fleet);
        assertThat(Notation.format(Notation.parseFleet("..#\n.#.\n#..", rules, FIRST), rules, FIRST))
                .isEqualTo("C1-A3");
        assertThat(Notation.parseFleet("A3 C1\n*A1", rules.withMines(1), FIRST).ships())
                .isEqualTo(fleet.ships());
        assertFault(() -> Notation.parseFleet("A1-B3", rules, FIRST), 1, "a row, a column or a diagonal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        turns: rounds ¶ mines: 0                                          | 1 | use after-hit: pass
        base: salvo ¶ turns: rounds ¶ mines: 1                            | 3 | use turns-lost: 0
        base: paper-salvo ¶ near-miss: counted ¶ edge: none               | 2 | use near-miss: told
        abilities: torpedo run row ¶ volley-answer: totals                | 2 | make it a strike
        ships: 9 ¶ ships-lie: bent                                        | 2 | at most 8 decks
        touching: free ¶ ammunition: 30 ¶ edge: none                      | 2 | use answers: name-on-sinking
        answers: hit-only ¶ ammunition: 30                                | 2 | keep secret
        base: salvo ¶ answers: outline-on-sinking ¶ points: submarine 9   | 3 | whether the destroyer or the submarine sank
        base: salvo ¶ shots: largest-ship ¶ answers: sinking              | 3 | whether the carrier or the battleship sank
        base: paper-salvo ¶ answers: sinking ¶ touching: none ¶ abilities: radar range from carrier | 4 | which these answers do not tell
        abilities: radar range from tug                                   | 1 | a class of ship (
        ships 1: tug 2 ¶ abilities: radar range from tug                  | 2 | which is no class of them
        points: carier 3                                                  | 1 | but found "carier"
        base: salvo ¶ class-shots: carrier 0                              | 2 | from 1 to
        base: salvo ¶ points: carrier 1, Carrier 2                        | 2 | stands twice
        ammunition: plenty                                                | 1 | a number, or unlimited
        abilities: radar scan 3x3 twice                                   | 1 | "twice" does not belong to the radar
        abilities: radar scan 3x3 turnabel                                | 1 | did you mean turnable?
        abilities: radar scan 3x3 x2 unlimited                            | 1 | "unlimited" does not belong
        abilities: radar range 3x3                                        | 1 | A range has no area
        """)
    void aFaultNamesItsLineAndTheCure(String text, int line, String words) {
        assertFault(() -> Notation.parseRules(Faults.lines(text)), line, words);
    }

    @Test
    void classesThatCannotBeToldApartMayShareANumber() {
        assertThat(Notation.parseRules("touching: free\nships: 3 2\npoints: 3-decker 1, 2-decker 1\nammunition: 9")
                        .ammunition(FIRST))
                .hasValue(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        miss                           | 0 hits
        none                           | 0 hits
        2                              | 2 hits
        sunk                           | 1 hit, 1 sunk
        1 sunk; 2 HITS; 1 miss         | 2 hits, 1 sunk
        1 hit 2 near misses            | 1 hit, 2 near
        """)
    void totalsAsPeopleSayThem(String said, String written) {
        RuleSet rules = Notation.parseRules("after-hit: pass\nshots: 3\nvolley-answer: totals\nnear-miss: told");
        PlayerView view = Battleship.newSoloSheet(rules, FIRST).view();
        Move move = Move.fire(FIRST, cells("A1 B2 C3"));

        assertThat(Notation.format(Notation.parseAnswer(said, move, view), rules))
                .isEqualTo("1: A1 B2 C3: " + written);
        assertFault(() -> Notation.parseAnswer("hit, sunk, miss", move, view), 0, "give numbers");
        assertFault(() -> Notation.parseAnswer("1 hit, 1 sunk, 1 miss", move, view), 0, "come to 2 shots, not 3");
    }

    /** Format 2 is a promise too: these files are never edited. */
    @ParameterizedTest
    @ValueSource(strings = {"paper-salvo", "hasbro", "cell-by-cell", "as-a-whole"})
    void theFilesOfFormatTwoReadToTheSameGameAndCommitment(String name) {
        String saved = Fixtures.read("../format-2/" + name + ".game");
        Game game = Notation.parseGame(saved);

        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
        assertThat(Notation.parseView(Fixtures.read("../format-2/" + name + ".view")))
                .isEqualTo(game.viewFor(FIRST));
        assertThat(FairPlay.commit(game.rules(), SECOND, game.fleet(SECOND), Salt.of(new byte[16])))
                .hasToString(
                        Fixtures.read("../format-2/" + name + ".commitment").trim());
    }
}
