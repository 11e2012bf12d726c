package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.afterVolley;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.ownersGrid;
import static io.github.battleship4j.testing.Paper.shootersGrid;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MinesTest {
    private static final RuleSet RULES = SMALL.withShips(2).withMines(2);
    private static final String MINED = "A1-B1 *E2 *B4";

    private static String whoMoved(Game game) {
        return game.history().stream()
                .map(result -> String.valueOf(result.move().player().number()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aMineCostsATurnSoItsOwnerPlaysTwiceRunning() {
        Game game = after(game(RULES, MINED), "E2");
        assertThat(lastShot(game).outcome()).isEqualTo(Outcome.MINE);
        assertThat(Player.values()).extracting(game::turnsOwed).containsExactly(1, 0);
        assertThat(whoMoved(after(game, "D1 D2 D3 D4"))).isEqualTo("1 2 2 1 2");
    }

    @ParameterizedTest
    @CsvSource({"0, 1 2 1 2 1 2", "2, 1 2 2 2 1 2"})
    void theRulesSetThePrice(int turns, String movers) {
        assertThat(whoMoved(after(game(RULES.withTurnsLostToMine(turns), MINED), "E2 D1 D2 D3 D4 C1")))
                .isEqualTo(movers);
    }

    @Test
    void shootingAgainAfterAHitIsPartOfOneTurn() {
        assertThat(whoMoved(after(game(RULES, MINED), "E2 A1 D1 D2 D3"))).isEqualTo("1 2 2 2 1");
    }

    @Test
    void lostTurnsAddUp() {
        Game game = game(RULES.withAfterHit(AfterHit.PASS).withShotsPerTurn(2).withTurnsLostToMine(3), MINED);
        assertThat(afterVolley(game, "E2 B4").turnsOwed(FIRST)).isEqualTo(6);
    }

    @Test
    void mutualDebtsArePaidAlternatelyUntilSomeoneOwesNone() {
        Game even = after(game(RULES.withTurnsLostToMine(2), MINED), "E2 E2");
        assertThat(Player.values()).extracting(even::turnsOwed).containsExactly(0, 0);
        assertThat(even.turn()).isEqualTo(FIRST);

        Game uneven = after(game(RULES.withTurnsLostToMine(2), MINED), "E2 D1 E2");
        assertThat(Player.values()).extracting(uneven::turnsOwed).containsExactly(0, 1);
        assertThat(uneven.turn()).isEqualTo(FIRST);
    }

    @Test
    void aSpentMineSettlesTheCellsRoundIt() {
        Game game = after(game(RULES, MINED), "E2");
        assertThat(ownersGrid(game)).isEqualTo("""
                ##.:::
                ...:!:
                ...:::
                .*....
                """);
        assertThat(shootersGrid(game)).isEqualTo(ownersGrid(game).replaceAll("[#*]", "."));
    }

    @Test
    void aSpentMineIsHarmless() {
        Game game = after(game(RULES.withRepeatedShot(RepeatedShot.WASTED), MINED), "E2 D1 D2 E2");
        assertThat(lastShot(game).isWasted()).isTrue();
        assertThat(game.turnsOwed(FIRST)).isZero();
    }

    @Test
    void minesNeedNotBeFoundToWin() {
        Game game = after(game(RULES, MINED), "A1 B1");
        assertThat(game.winner()).contains(FIRST);
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("E2"))).isEqualTo(Mark.MINE);
    }
}
