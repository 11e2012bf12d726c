package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.Violation.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final RuleSet RULES = RuleSet.classic().withAfterHit(AfterHit.PASS);

    private static void assertRange(int least, int most, IntFunction<RuleSet> rulesWith) {
        assertThat(rulesWith.apply(least)).isNotEqualTo(rulesWith.apply(most));
        for (int beyond : List.of(least - 1, most + 1)) {
            assertThat(kindsOf(() -> rulesWith.apply(beyond))).containsExactly(Kind.OUT_OF_RANGE);
        }
        assertThatThrownBy(() -> rulesWith.apply(most + 1)).hasMessageContaining("to " + most + ", not " + (most + 1));
    }

    @Test
    void theBoard() {
        assertRange(1, Limits.BOARD_SIDE, width -> RULES.withBoard(width, 5));
        assertRange(1, Limits.BOARD_SIDE, height -> RULES.withBoard(5, height));
    }

    @Test
    void ships() {
        assertRange(
                1,
                Limits.SHIPS,
                ships -> RULES.withShips(
                        IntStream.range(0, ships).map(at -> 1 + at % 2).toArray()));
    }

    @Test
    void classesOfShip() {
        assertRange(
                1,
                Limits.SHIP_CLASSES,
                classes -> RULES.withShips(IntStream.range(0, classes)
                        .mapToObj(at -> ShipClass.of("class " + at, 1))
                        .toArray(ShipClass[]::new)));
    }

    @Test
    void minesAndTheirPrice() {
        assertRange(0, Limits.MINES, RULES::withMines);
        assertRange(0, Limits.TURNS_LOST, RULES::withTurnsLostToMine);
    }

    @Test
    void shotsInATurn() {
        assertRange(1, Limits.SHOTS_PER_TURN, RULES::withShotsPerTurn);
    }

    @Test
    void abilities() {
        Ability[] tooMany = IntStream.rangeClosed(0, Limits.ABILITIES)
                .mapToObj(at -> Ability.scan("radar " + at, Area.row()))
                .toArray(Ability[]::new);
        assertThat(RULES.withAbilities(Arrays.copyOf(tooMany, Limits.ABILITIES))
                        .side(FIRST)
                        .abilities())
                .hasSize(Limits.ABILITIES);
        assertThat(kindsOf(() -> RULES.withAbilities(tooMany))).containsExactly(Kind.OUT_OF_RANGE);
    }
}
