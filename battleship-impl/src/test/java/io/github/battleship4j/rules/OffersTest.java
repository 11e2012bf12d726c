package io.github.battleship4j.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.testing.ShortGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.ShortGames;
import io.github.battleship4j.testing.Typed;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the added rules offer the player on turn, and the cells that they give a screen to show. */
class OffersTest {
    private static String legalMoves(Game game) {
        return game.viewFor(game.turn()).legalMoves().stream()
                .map(move -> Notation.format(move, game.rules()))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | A1, B1, F1, G1
            1: B1; 2: A1                             | F1, G1
            1: F1; 2: F1; 1: B1; 2: A1               | G1
            1: G1; 2: A1; 1: F1; 2: B1; 1: B1; 2: C1 | A1, C1, D1, E1
            """)
    void shotsStayInRangeOfTheShipsAfloatWhileACellThereIsOpen(String moves, String shots) {
        Game game = game("7x1; ships: 1x2; fire-range: 1; touching: free", "A1 G1", moves);

        assertThat(legalMoves(game)).isEqualTo(shots);
    }

    @Test
    void aVolleyThatTheRangeCannotHoldMayLandAnywhere() {
        Game game = game("7x1; ships: 1; fire-range: 1; shots: 2", "A1", "");
        Move far = Move.fire(FIRST, Cell.parse("F1"), Cell.parse("G1"));

        assertThat(game.viewFor(FIRST).check(far)).isNotEmpty();
        assertThat(game("7x1; ships: 1; fire-range: 1; shots: 3", "A1", "1: E1 F1 G1")
                        .moveCount())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1: G1                                  | give-deck A1, give-deck B1
            1: G1; 1: give-deck A1; 2: C1; 1: F1   | give-deck B1
            1: C1; 2: A1; 1: G1; 1: give-deck B1; 2: C1; 1: F1 | give-deck B1
            """)
    void aDeckThatWasGivenIsOfferedAgainOnlyWhenNoOtherIsUnhit(String moves, String offers) {
        String rules = "7x1; ships: 2; touching: free; mines: 2; turns-lost: 0; give-deck: yes";

        assertThat(legalMoves(game(rules, "A1-B1; mines #: F1 G1", moves))).isEqualTo(offers);
    }

    @Test
    void noDeckOfAWreckIsGiven() {
        String rules = "7x1; ships: dart @#, 1; mines: 1; turns-lost: 0; give-deck: yes";

        assertThat(legalMoves(game(rules, "A1-B1@A1 E1; mines #: G1", "1: C1; 2: A1; 1: G1")))
                .isEqualTo("give-deck E1");
    }

    /** Each player has the mine E1 and the minesweepers F1 and G1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1: G1                                   | true
            1: C1; 2: E1; 1: G1                     | false
            1: C1; 2: G1; 2: minesweepers E1; 1: G1 | true
            1: G1; 1: minesweepers E1; 2: C1; 1: F1 | false
            """)
    void aMinesweeperCostsAMineOnlyWhileOneIsLeft(String moves, boolean isDemanded) {
        String rules = "7x1; ships: 2; touching: free; mines: 3; turns-lost: 0; minesweepers: 2";
        Game game = game(rules, "A1-B1; mines #: E1 F1 G1; extras #: minesweeper F1, minesweeper G1", moves);

        assertThat(game.demand().isPresent()).isEqualTo(isDemanded);
    }

    @ParameterizedTest
    @CsvSource({"give-deck A1", "minesweepers E1"})
    void aPriceIsPaidOnlyOnDemand(String move) {
        String rules = "7x1; ships: 2; mines: 2; minesweepers: 1; give-deck: yes";

        assertThatThrownBy(() -> game(rules, "A1-B1; mines #: E1 G1; extras #: minesweeper G1", "1: " + move))
                .hasMessageContaining("demand");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mines: 1; minesweepers: 1                                     | A1; mines #: G1 | minesweeper
            abilities: bomb strike 2x1; air-defence: column stops bomb    | A1              | air-defence
            """)
    void aFleetIsNotWholeWithoutItsExtras(String rules, String fleet, String lacking) {
        assertThatThrownBy(() -> game("7x1; ships: 1; " + rules, fleet, "")).hasMessageContaining(lacking);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abilities: bomb strike 2x1; air-defence: row stops bomb | A2 B2 C2
            shield: 1x3 for 1                                       | B1 B2 B3
            abilities: seeker strike 1x1; seeker: 1                 | B1 A2 B2 C2 B3
            abilities: seeker strike 1x1; seeker: 1; islands: B1    | A2 B2 C2 B3
            """)
    void aRuleSaysWhichCellsItCoversRoundTheCentre(String lines, String cells) {
        RuleSet rules = ShortGames.rules("board: 3x3; ships: 1; " + lines);

        assertThat(rules.added(FIRST).get(0).covers(Cell.parse("B2"), rules)).isEqualTo(Typed.cells(cells));
    }

    @Test
    void theOwnerSeesWhatTheDefencesCover() {
        String rules = "7x1; ships: 1; abilities: bomb strike 2x1; air-defence: column stops bomb; shield: 3x1 for 1";
        Game game = game(rules, "A1; extras #: air-defence G1", "1: shield B1");

        assertThat(game.viewFor(FIRST).defended()).isEqualTo(Typed.cells("A1 B1 C1 G1"));
        assertThat(game.viewFor(FIRST.opponent()).defended()).isEqualTo(Typed.cells("G1"));
    }
}
