package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.testing.Paper.afterMoves;
import static io.github.battleship4j.testing.Paper.lastLine;
import static io.github.battleship4j.testing.Paper.rules;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Violation.Kind;
import io.github.battleship4j.testing.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The abilities beyond strikes and scans, and their modifiers. */
class AbilityKindsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        detect 3x3           | B2      | yes
        detect column        | D2      | no
        reveal 3x3           | B2      | A1 B1 C1
        reveal column        | D2      | none
        range                | D4      | 2
        range                | B4      | 0
        run row              | C4      | A4 miss, B4 sunk
        run row turnable     | C4 left | F4 miss, E4 miss, D4 miss, C4 miss, B4 sunk
        run row turnable     | F1 down | F1 miss, F2 hit
        run column turnable  | F1 up   | F4 miss, F3 hit
        strike @## turnable  | B3 up   | B3 miss, B2 miss, B1 hit
        """)
    void eachKindAnswersInItsOwnWay(String ability, String aim, String answer) {
        Game game = afterMoves(Paper.game(rules("abilities: it " + ability)), "it " + aim);

        assertThat(lastLine(game)).isEqualTo("1: it " + aim + ": " + answer);
    }

    @Test
    void onlyATurnableAbilityTurns() {
        Game game = Paper.game(rules("abilities: torpedo run row"));

        assertThat(kindsOf(game.check(Move.use(FIRST, "torpedo", cell("A1"), 1))))
                .containsExactly(Kind.NOT_TURNABLE);
    }

    @Test
    void anUnlimitedAbilityLastsUntilItsShipSinks() {
        Game game = afterMoves(
                Paper.game(rules("abilities: radar range unlimited from 1-decker")), "radar A1/radar A1/radar A1");

        assertThat(game.abilitiesLeft(FIRST)).hasSize(1);
        assertThat(afterMoves(game, "B4").abilitiesLeft(FIRST)).isEmpty();
        assertThat(afterMoves(game, "B4/D4").check(Move.use(FIRST, "radar", cell("A1"))))
                .singleElement()
                .asString()
                .contains("lost with the 1-decker");
    }
}
