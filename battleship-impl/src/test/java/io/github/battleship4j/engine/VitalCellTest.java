package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.afterUsing;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Paper.shootersGrid;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import org.junit.jupiter.api.Test;

class VitalCellTest {
    private static final RuleSet RULES = SMALL.withShips(ShipClass.of("kite", Shape.parse(".@./###")), ShipClass.of(1))
            .withAbilities(Ability.scan("radar", Area.row()));
    private static final String KITE_AND_BOAT = "B1+A2+B2+C2 F4";

    @Test
    void aHitOnTheVitalCellSinksTheShipAtOnce() {
        Game game = after(game(RULES, KITE_AND_BOAT), "B1");
        assertThat(lastShot(game).outcome()).isEqualTo(Outcome.SUNK);
        assertThat(after(game, "F4").winner()).contains(FIRST);
    }

    @Test
    void noOtherHitsSinkIt() {
        assertThat(outcomes(after(game(RULES, KITE_AND_BOAT), "A2 B2 C2 B1")))
                .containsExactly(Outcome.HIT, Outcome.HIT, Outcome.HIT, Outcome.SUNK);
    }

    @Test
    void whereShipsCannotTouchTheSinkingShowsDecksThatWereNeverHit() {
        assertThat(shootersGrid(after(game(RULES, KITE_AND_BOAT), "B1"))).isEqualTo("""
                :X::..
                XXX:..
                ::::..
                ......
                """);
    }

    @Test
    void aShotAtTheWreckIsAHitAndLeavesItSunk() {
        Game game = after(game(RULES, KITE_AND_BOAT), "B1 A2 B2 C2");
        assertThat(outcomes(game)).containsExactly(Outcome.SUNK, Outcome.HIT, Outcome.HIT, Outcome.HIT);
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("A2"))).isEqualTo(Mark.SUNK);
        assertThat(game.viewFor(FIRST).sunkCount(SECOND)).isEqualTo(1);
    }

    @Test
    void aWreckThatWasNotShownLooksLikeAnyOtherShip() {
        Game game = after(game(RULES.withTouching(Touching.FREE), KITE_AND_BOAT), "B1 A2");
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("A2"))).isEqualTo(Mark.HIT);
        assertThat(afterUsing(game, "radar", "A2").lastMove().orElseThrow().scanned())
                .hasValue(2);
    }
}
