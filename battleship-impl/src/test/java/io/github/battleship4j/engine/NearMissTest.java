package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.afterMoves;
import static io.github.battleship4j.testing.Paper.lastLine;
import static io.github.battleship4j.testing.Paper.rules;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.testing.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Misses that tell of their neighbours. */
class NearMissTest {

    @ParameterizedTest
    @CsvSource({
        "none, B2, B2 miss",
        "told, B2, B2 miss near",
        "told, D3, D3 miss",
        "counted, B2, B2 miss 3",
        "counted, D2, D2 miss 1",
        "counted, D3, D3 miss 0"
    })
    void aMissTellsOfTheDecksRoundIt(String rule, String shot, String line) {
        assertThat(lastLine(afterMoves(Paper.game(rules("near-miss: " + rule)), shot)))
                .isEqualTo("1: " + line);
    }

    @Test
    void decksCountHitOrNotAndMinesDoNot() {
        Game game = afterMoves(Paper.solo(rules("near-miss: counted; mines: 1"), Paper.FLEET + " *D4"), "B4/C3");

        assertThat(Paper.lastShot(game).nearDecks()).hasValue(1);
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("C3"))).isEqualTo(Mark.NEAR_MISS);
        assertThat(Notation.toText(game.viewFor(FIRST))).contains("3 - - 1 . . .");
    }

    @Test
    void totalsCountTheNearMisses() {
        Game game = Paper.game(rules("near-miss: told; after-hit: pass; shots: 4; volley-answer: totals"));

        assertThat(lastLine(afterMoves(game, "A1 B2 D3 E2"))).endsWith(": 1 hit, 2 near");
    }
}
