package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Refusals.kindsOf;
import static io.github.battleship4j.api.Refusals.reasonsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private static String named(String name) {
        return ShipClass.of(name, 2).name();
    }

    @ParameterizedTest
    @ValueSource(strings = {"patrol boat", "Ёрш", "🚀", "a: b # c", "<b>&amp;", "\"Q\"", "7"})
    void anyVisibleTextIsAName(String name) {
        assertThat(named(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {" patrol boat", "patrol boat ", "patrol  boat", "patrol\tboat", "patrol\u00a0boat"})
    void spacesAreTidied(String name) {
        assertThat(named(name)).isEqualTo("patrol boat");
    }

    @Test
    void accentsAreComposed() {
        assertThat(named("fre\u0301gate")).isEqualTo("frégate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "two\nlines", "red\u001b[31m", "mirror\u202eed", "half\ud83d", "a\u2028b"})
    void whatCouldHideOrSteerATerminalIsRefusedEverywhere(String name) {
        Cell cell = Cell.of(0, 0);
        List<ThrowingCallable> uses = List.of(
                () -> named(name),
                () -> Ability.strike(name, Area.row()),
                () -> Ability.scan(name, Area.row()),
                () -> Ship.of(cell).withName(name),
                () -> Move.use(FIRST, name, cell),
                () -> ShotResult.of(FIRST, cell, Outcome.HIT).withShipName(name));
        for (ThrowingCallable use : uses) {
            assertThat(kindsOf(use)).containsExactly(Kind.BAD_NAME);
            assertThat(reasonsOf(use).get(0).message()).matches("[ -~]+");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "я"})
    void aNameHasAtMostSixtyFourCharacters(String letter) {
        assertThat(named(letter.repeat(Limits.NAME_LENGTH))).hasSize(Limits.NAME_LENGTH);
        assertThat(kindsOf(() -> named(letter.repeat(Limits.NAME_LENGTH + 1)))).containsExactly(Kind.BAD_NAME);
    }

    @Test
    void theLimitAppliesToTheNameAsItIsKept() {
        // Composing makes the first of these shorter, and the second, a Devanagari qa, twice as long.
        assertThat(named("e\u0301".repeat(Limits.NAME_LENGTH))).isEqualTo("é".repeat(Limits.NAME_LENGTH));
        assertThat(kindsOf(() -> named("\u0958".repeat(Limits.NAME_LENGTH)))).containsExactly(Kind.BAD_NAME);
    }
}
