package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaltTest {
    private static final String HEX = "000102030405060708097f80a5b6c7ff";

    @Test
    void writesEachByteAsTwoDigits() {
        byte[] bytes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 127, -128, -91, -74, -57, -1};
        Salt salt = Salt.of(bytes);
        bytes[0] = 1;

        assertThat(salt.toHex()).isEqualTo(HEX);
    }

    @Test
    void readsAnyCaseAndSpacesRoundIt() {
        assertThat(Salt.parse("\u00a0 " + HEX.toUpperCase(Locale.ROOT) + "\r\n"))
                .isEqualTo(Salt.parse(HEX))
                .hasSameHashCodeAs(Salt.parse(HEX))
                .isNotEqualTo(Salt.parse(HEX + "00"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 15, 257})
    void refusesTooFewOrTooManyBytes(int length) {
        assertThatExceptionOfType(RuleViolationException.class)
                .isThrownBy(() -> Salt.of(new byte[length]))
                .withMessage("the number of a salt's bytes must be from 16 to 256, not " + length);
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> Salt.parse("ab".repeat(length)))
                .withMessageContaining("16 to 256 bytes");
    }

    @Test
    void takesTheLongestSalt() {
        assertThat(Salt.parse("00".repeat(256))).isEqualTo(Salt.of(new byte[256]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0g", " 0", "٣٣"})
    void refusesWhatIsNotWholeBytesInHexadecimal(String tail) {
        assertThatExceptionOfType(NotationException.class).isThrownBy(() -> Salt.parse(HEX + tail));
    }

    @Test
    void staysOutOfLogs() {
        assertThat(Salt.parse(HEX)).hasToString("a salt of 16 bytes");
    }
}
