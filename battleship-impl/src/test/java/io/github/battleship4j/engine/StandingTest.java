package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.testing.ReopeningRules;
import io.github.battleship4j.testing.ShortGames;
import io.github.battleship4j.testing.Typed;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a rule reads and changes through a {@link Standing}. */
class StandingTest {
    private static final Standing START = ShortGames.standing("4x1; ships: 2", "A1-B1", "1: A1; 2: D1");

    @Test
    void theTargetsAreTheOpenCellsOfTheEnemyOfThePlayerOnTurn() {
        assertThat(START.targets()).isEqualTo(Typed.cells("B1 C1 D1"));
        assertThat(START.withTurn(SECOND).targets()).isEqualTo(Typed.cells("A1 B1 C1"));
    }

    @Test
    void onlyAHitThatIsReopenedLowersTheCountOfHits() {
        assertThat(START.hitCount(SECOND)).isEqualTo(1);
        assertThat(START.reopen(SECOND, Cell.parse("A1")).hitCount(SECOND)).isZero();
        assertThat(START.reopen(FIRST, Cell.parse("D1")).hitCount(FIRST)).isZero();
    }

    @Test
    void turnsOwedOutlastAChangeOfTurnAndHaveALimit() {
        Standing owing = START.withTurnsOwed(FIRST, 2).withTurnsOwed(SECOND, 2).withTurn(SECOND);

        assertThat(List.of(owing.turnsOwed(FIRST), owing.turnsOwed(SECOND))).containsExactly(2, 2);
        assertThat(START.withTurnsOwed(FIRST, 1_000_000).turnsOwed(FIRST)).isEqualTo(1_000_000);
        assertThatThrownBy(() -> START.withTurnsOwed(FIRST, 1_000_001)).hasMessageContaining("from 0 to 1000000");
    }

    @Test
    void aVolleyShrinksToTheCellsThatRulesLeaveOpen() {
        Game game = game("4x1; ships: 2; shots: 3; score: hits", "A1-B1", "1: A1 C1 D1; 2: A1 C1 D1");

        assertThat(game.shotsThisTurn()).isEqualTo(1);
    }

    @Test
    void onlyASecretMoveIsHeardWithoutItsCells() {
        Game game = game("4x1; ships: 2; abilities: bomb strike 2x1; shield: 1x1 for 1", "A1-B1", "");

        assertThat(game.viewFor(FIRST).check(Move.use(FIRST, "bomb", List.of())))
                .isNotEmpty();
        assertThat(game.viewFor(FIRST).check(Move.use(FIRST, "shield", Typed.cells("A1 B1"))))
                .isNotEmpty();
    }

    @Test
    void aRuleThatMendsAWreckIsNamed() {
        RuleSet rules = Notation.parseRules("board: 5x1\nships: 2 1\nafter-hit: pass\nturns: rounds")
                .plus(new ReopeningRules.Mend());

        assertThatThrownBy(() -> ShortGames.played(rules, "A1-B1 E1", "A1/D1/B1/mend A1"))
                .hasMessageContaining("mend")
                .hasRootCauseMessage("a wreck cannot be mended, since it would sink twice");
    }

    @Test
    void aBotIsNotAskedOnceTheGameIsOver() {
        Game over = game("4x1; ships: 1", "A1", "1: A1");

        assertThatThrownBy(() -> over.play(
                        (view, seed) -> {
                            throw new AssertionError("the bot was asked");
                        },
                        1))
                .hasMessageContaining("over");
    }
}
