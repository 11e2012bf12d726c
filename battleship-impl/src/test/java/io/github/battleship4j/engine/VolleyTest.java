package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.afterVolley;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.lastShots;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Paper.solo;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Violation.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VolleyTest {
    private static final RuleSet THREE_SHOTS = SMALL.withAfterHit(AfterHit.PASS).withShotsPerTurn(3);
    private static final RuleSet SALVO = THREE_SHOTS.withShots(Shots.of(Shots.Kind.PER_SHIP));

    @Test
    void aVolleyIsOneMoveAnsweredInOrder() {
        Game game = afterVolley(game(THREE_SHOTS), "F3 D1 F2");
        assertThat(outcomes(game)).containsExactly(Outcome.HIT, Outcome.MISS, Outcome.SUNK);
        assertThat(lastShot(game).cell()).isEqualTo(cell("F2"));
        assertThat(game.moveCount()).isEqualTo(1);
        assertThat(game.turn()).isEqualTo(SECOND);
    }

    @Test
    void aVolleyIsCalledWhole() {
        Game game = game(THREE_SHOTS);
        assertThat(kindsOf(() -> game.fire(FIRST, cell("A1")))).containsExactly(Kind.WRONG_SHOT_COUNT);
        assertThat(kindsOf(() -> afterVolley(game, "A1 A2 A3 A4"))).containsExactly(Kind.WRONG_SHOT_COUNT);
    }

    @Test
    void aSalvoHasAShotForEachOwnShipAfloat() {
        Game game = game(SALVO);
        assertThat(game.shotsThisTurn()).isEqualTo(3);
        assertThat(afterVolley(game, "A1 B1 F2").shotsThisTurn()).isEqualTo(3);
        assertThat(afterVolley(game, "B4 F2 F3").shotsThisTurn()).isEqualTo(1);
    }

    @Test
    void aVolleyIsSmallerOnlyWhenFewerCellsRemain() {
        Game game = game(THREE_SHOTS.withBoard(6, 1).withShips(1).withIslands(cell("F1")), "E1");
        assertThat(afterVolley(afterVolley(game, "A1 B1 C1"), "A1 B1 C1").shotsThisTurn())
                .isEqualTo(2);
    }

    @Test
    void aVolleyIsAnsweredWholeEvenAfterTheWinningShot() {
        Game game = afterVolley(game(THREE_SHOTS.withShips(1).withMines(1), "A1 *C1"), "A1 B1 C1");
        assertThat(outcomes(game)).containsExactly(Outcome.SUNK, Outcome.MISS, Outcome.MINE);
        assertThat(game.winner()).contains(FIRST);
        assertThat(game.turnsOwed(FIRST)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void theSameCellTwiceInAVolleyIsAlwaysRefused(RepeatedShot repeatedShot) {
        Game game = game(THREE_SHOTS.withRepeatedShot(repeatedShot));
        assertThat(kindsOf(() -> afterVolley(game, "A1 D1 A1"))).containsExactly(Kind.REPEATED_IN_VOLLEY);
    }

    @Test
    void aWastedShotDoesNotSpoilTheRestOfAVolley() {
        Game game = afterVolley(solo(THREE_SHOTS.withRepeatedShot(RepeatedShot.WASTED), FLEET), "F2 D1 D2");
        assertThat(lastShots(afterVolley(game, "F2 F3 D3")))
                .extracting(ShotResult::outcome, ShotResult::isWasted)
                .containsExactly(tuple(Outcome.MISS, true), tuple(Outcome.SUNK, false), tuple(Outcome.MISS, false));
    }

    @Test
    void aSoloSalvoMayBeSmallerButNotEmptyOrLarger() {
        Game game = solo(SALVO, FLEET);
        assertThat(afterVolley(game, "D1").shotsThisTurn()).isEqualTo(3);
        assertThat(kindsOf(() -> afterVolley(game, ""))).containsExactly(Kind.WRONG_SHOT_COUNT);
        assertThat(kindsOf(() -> afterVolley(game, "D1 D2 D3 D4"))).containsExactly(Kind.WRONG_SHOT_COUNT);
        assertThat(kindsOf(() -> afterVolley(solo(THREE_SHOTS, FLEET), "D1"))).containsExactly(Kind.WRONG_SHOT_COUNT);
    }
}
