package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turkish has its own capital of "i", and Arabic its own digits. */
@Isolated
class DefaultLocaleTest {
    private final Locale original = Locale.getDefault();

    @AfterEach
    void restoreTheLocale() {
        Locale.setDefault(original);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "lt-LT"})
    void textReadsAndPrintsTheSameEverywhere(String tag) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(Cell.parse("i10")).isEqualTo(Cell.of(8, 9)).hasToString("I10");
        assertThat(Letters.of("ship")).hasToString("SHIP");
        assertThat(RuleSet.preset("CLASSIC")).isEqualTo(RuleSet.classic());
        assertThat(RuleSet.preset("MILTON-BRADLEY").side(FIRST).shipClass("CARRIER"))
                .isPresent();
        assertThat(new NotationException(12, "\u001b", "no")).hasMessage("line 12, \"<U+001B>\": no");
    }
}
