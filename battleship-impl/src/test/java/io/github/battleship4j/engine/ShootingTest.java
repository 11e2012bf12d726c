package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.DECKS;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.afloat;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Paper.ownersGrid;
import static io.github.battleship4j.testing.Paper.shootersGrid;
import static io.github.battleship4j.testing.Paper.solo;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShootingTest {
    private static final Game GAME = game(SMALL);

    @Test
    void aShotIsAnsweredHitSunkOrMiss() {
        assertThat(outcomes(after(GAME, "F2 F3 D2"))).containsExactly(Outcome.HIT, Outcome.SUNK, Outcome.MISS);
        assertThat(lastShot(after(GAME, "D2"))).isEqualTo(ShotResult.of(FIRST, cell("D2"), Outcome.MISS));
    }

    @Test
    void aMissPassesTheTurnAndAHitOrASinkingKeepsIt() {
        assertThat(after(GAME, "D2").turn()).isEqualTo(SECOND);
        assertThat(after(GAME, "A1").turn()).isEqualTo(FIRST);
        assertThat(after(GAME, "B4").turn()).isEqualTo(FIRST);
    }

    @Test
    void theRulesMayPassTheTurnAfterAHitToo() {
        Game game = game(SMALL.withAfterHit(AfterHit.PASS));
        assertThat(after(game, "A1").turn()).isEqualTo(SECOND);
        assertThat(after(game, "B4").turn()).isEqualTo(SECOND);
    }

    @Test
    void nobodyHasToFinishAWoundedShipFirst() {
        assertThat(outcomes(after(GAME, "A1 F2 B4"))).containsExactly(Outcome.HIT, Outcome.HIT, Outcome.SUNK);
    }

    @Test
    void bothPlayersKeepTheGrid() {
        Game game = after(GAME, "A1 F2 F3 D1");
        assertThat(shootersGrid(game)).isEqualTo("""
                x..o::
                ....:X
                ....:X
                ....::
                """);
        assertThat(ownersGrid(game)).isEqualTo("""
                x##o::
                ....:X
                ....:X
                .#..::
                """);
        assertThat(afloat(game, FIRST)).containsExactly("3-decker", "1-decker");
    }

    @Test
    void aDottedCellMayStillBeShotAndIsAMiss() {
        Game dotted = after(GAME, "B4");
        assertThat(dotted.targets()).contains(cell("C4")).doesNotContain(cell("B4"));
        Game game = after(dotted, "C4");
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("C4"))).isEqualTo(Mark.MISS);
        assertThat(game.turn()).isEqualTo(SECOND);
    }

    @Test
    void whoeverSinksTheWholeFleetWinsAndOnlyThenAreTheFleetsShown() {
        Game won = after(GAME, DECKS);
        assertThat(won.phase()).isEqualTo(Phase.FINISHED);
        assertThat(won.winner()).contains(FIRST).contains(won.turn());
        assertThat(won.targets()).isEmpty();
        assertThat(won.viewFor(SECOND).enemyFleet()).contains(fleet(FLEET));
        assertThat(won.viewFor(SECOND).mark(FIRST, cell("B4"))).isEqualTo(Mark.SHIP);
        assertThat(won.undo().viewFor(SECOND).enemyFleet()).isEmpty();
        assertThat(won.undo().viewFor(SECOND).mark(FIRST, cell("B4"))).isEqualTo(Mark.BLANK);
    }

    @ParameterizedTest
    @EnumSource
    void eitherPlayerMayResignOnTurnOrNot(Player player) {
        Game before = after(GAME, "A1");
        Game game = before.resign(player);
        assertThat(game.winner()).contains(player.opponent());
        assertThat(game.lastMove()).contains(MoveResult.of(Move.resign(player), List.of()));
        assertThat(game.lastShot()).isEmpty();
        assertThat(game.undo()).isEqualTo(before);
    }

    @Test
    void anUndoneShotMayBeFiredAgainAndCountsOnce() {
        Game game = after(GAME, "D1 B4").undo();
        assertThat(game.targets()).hasSize(24);
        assertThat(game.undo().targets()).hasSize(24);
        assertThat(after(game, "D2").targets()).doesNotContain(cell("D1"));
        assertThat(after(game, DECKS).winner()).contains(SECOND);
    }

    @Test
    void aWastedShotIsAMissThatChangesNoMark() {
        Game hit = after(game(SMALL.withRepeatedShot(RepeatedShot.WASTED)), "A1");
        Game wasted = after(hit, "A1");
        assertThat(lastShot(wasted)).isEqualTo(ShotResult.wasted(FIRST, cell("A1")));
        assertThat(wasted.turn()).isEqualTo(SECOND);
        assertThat(shootersGrid(wasted)).isEqualTo(shootersGrid(hit));
        assertThat(wasted.undo().targets()).doesNotContain(cell("A1"));
    }

    @Test
    void theSameCellShotThreeTimesDoesNotSinkAThreeDecker() {
        Game game = after(solo(SMALL.withRepeatedShot(RepeatedShot.WASTED), FLEET), "B1 B1 B1");
        assertThat(outcomes(game)).containsExactly(Outcome.HIT, Outcome.MISS, Outcome.MISS);
        assertThat(game.viewFor(SECOND).sunkCount(SECOND)).isZero();
    }

    @Test
    void anIslandIsPublicAndGetsNoDot() {
        Game game = after(game(SMALL.withIslands(cell("C4"), cell("D2"))), "B4");
        assertThat(game.targets()).hasSize(21).doesNotContain(cell("C4"), cell("D2"));
        assertThat(shootersGrid(game)).isEqualTo("""
                ......
                ...^..
                :::...
                :X^...
                """);
    }

    @Test
    void aSoloShooterNeverLosesTheTurnAndHasNoFleet() {
        Game game = after(solo(SMALL.withMines(1), FLEET + " *D4"), "D2 D4");
        assertThat(game.isSolo()).isTrue();
        assertThat(game.turn()).isEqualTo(FIRST);
        assertThat(game.turnsOwed(FIRST)).isZero();
        assertThat(game.fleet(FIRST)).isEqualTo(Fleet.of());
        assertThat(kindsOf(() -> game.fire(SECOND, cell("A1")))).containsExactly(Kind.OUT_OF_TURN);
        assertThat(after(game, DECKS).winner()).contains(FIRST);
        assertThat(kindsOf(() -> solo(SMALL, "A1-C1 F2-F3"))).containsExactly(Kind.SHIP_MISSING);
    }
}
