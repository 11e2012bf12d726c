package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class CommitmentTest {
    private static final String HEX = "0123456789abcdef".repeat(4);

    @Test
    void readsAnyCaseAndWritesLowerCase() {
        assertThat(Commitment.parse(" " + HEX.toUpperCase(Locale.ROOT) + "\n"))
                .hasToString(HEX)
                .isEqualTo(Commitment.parse(HEX))
                .hasSameHashCodeAs(Commitment.parse(HEX))
                .isNotEqualTo(Commitment.parse("0".repeat(64)));
    }

    @Test
    void refusesAnythingButSixtyFourDigits() {
        for (String text : List.of("", HEX.substring(2), HEX + "00", HEX.replace('f', 'g'))) {
            assertThatExceptionOfType(NotationException.class)
                    .isThrownBy(() -> Commitment.parse(text))
                    .withMessageContaining("64 hexadecimal digits");
        }
    }
}
