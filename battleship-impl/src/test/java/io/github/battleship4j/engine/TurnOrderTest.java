package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.afterMoves;
import static io.github.battleship4j.testing.Paper.rules;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.testing.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sizes of volley, rounds, ammunition and draws. */
class TurnOrderTest {

    @ParameterizedTest
    @CsvSource({"per-deck, 6, 3", "largest-ship, 3, 2", "per-class, 7, 3", "per-enemy-ship, 3, 3", "per-ship, 3, 2"})
    void aVolleyShrinksWithTheFleetThatItGoesBy(String shots, int atFirst, int withoutTheThreeDecker) {
        String ofClasses = shots.equals("per-class") ? "; class-shots: 3-decker 4, 2-decker 2" : "";
        Game game = Paper.game(rules("after-hit: pass; shots: 3; shots 2: " + shots + ofClasses));

        assertThat(afterMoves(game, "D1 D2 D3").shotsThisTurn()).isEqualTo(atFirst);
        assertThat(afterMoves(game, "A1 B1 C1").shotsThisTurn()).isEqualTo(withoutTheThreeDecker);
    }

    @Test
    void theSecondOfARoundFiresWithWhatThereWasAtItsStart() {
        Game game = afterMoves(Paper.game(rules("after-hit: pass; shots: per-deck; turns: rounds")), Paper.DECKS);

        assertThat(game.isOver()).isFalse();
        assertThat(game.shotsThisTurn()).isEqualTo(6);
        assertThat(afterMoves(game, "A1 B1 C1 F2 F3 D4").winner()).contains(FIRST);

        Game drawn = afterMoves(game, Paper.DECKS);
        assertThat(drawn.phase()).isEqualTo(Phase.FINISHED);
        assertThat(drawn.winner()).isEmpty();
        assertThat(drawn.undo()).isEqualTo(game);
    }

    @Test
    void aVolleyShrinksToTheAmmunitionAndWhoeverHasNoneSitsOut() {
        Game game = afterMoves(
                Paper.game(rules("after-hit: pass; shots: 2; ammunition: 5; ammunition 1: 2")), "D1 D2/D1 D2/D3 D4");

        assertThat(game.turn()).isEqualTo(SECOND);
        assertThat(game.shotsThisTurn()).isEqualTo(1);
        assertThat(game.shotsLeft(FIRST)).hasValue(0);
    }

    @Test
    void whenBothHaveRunOutTheScoreDecides() {
        Game game = Paper.game(rules("after-hit: pass; shots: 2; ammunition: 2; points: 1-decker 10"));

        assertThat(afterMoves(game, "F2 F3/B4 D1").winner()).contains(SECOND);
        assertThat(afterMoves(game, "F2 F3/B4 D1").score(SECOND)).isEqualTo(10);
        assertThat(afterMoves(game, "A1 B1/D1 D2").winner()).isEmpty();
        assertThat(afterMoves(game, "A1 B1/D1 D2").isOver()).isTrue();
    }

    @Test
    void aLoneShooterWhoRunsOutHasLost() {
        assertThat(afterMoves(Paper.solo(rules("ammunition: 1"), Paper.FLEET), "B4")
                        .winner())
                .contains(SECOND);
    }
}
