package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.Violation.Kind;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LettersTest {
    private static String firstTen(Letters letters) {
        return IntStream.range(0, 10).mapToObj(letters::label).collect(Collectors.joining());
    }

    @Test
    void theTraditionalAlphabets() {
        assertThat(firstTen(Letters.LATIN)).isEqualTo("ABCDEFGHIJ");
        assertThat(firstTen(Letters.LATIN_WITHOUT_J)).isEqualTo("ABCDEFGHIK");
        assertThat(firstTen(Letters.CYRILLIC)).isEqualTo("АБВГДЕЖЗИК");
        assertThat(firstTen(Letters.CYRILLIC_WITH_SHORT_I)).isEqualTo("АБВГДЕЖЗИЙ");
    }

    @Test
    void anyWordWithoutARepeatedLetterServes() {
        Letters letters = Letters.of("республика");
        assertThat(letters).isEqualTo(Letters.of("РЕСПУБЛИКА")).hasSameHashCodeAs(Letters.of("РЕСПУБЛИКА"));
        assertThat(letters).isNotEqualTo(Letters.CYRILLIC).hasToString("РЕСПУБЛИКА");
        assertThat(letters.format(Cell.of(3, 9))).isEqualTo("П10");
    }

    @ParameterizedTest
    @CsvSource({"25, Z", "26, AA", "27, AB", "51, AZ", "52, BA", "127, DX"})
    void pairsComePastTheLastLetter(int column, String label) {
        assertThat(Letters.LATIN.label(column)).isEqualTo(label);
    }

    @ParameterizedTest
    @CsvSource({"BATTLE, stands twice", "Anna, stands twice", "A1, is not a letter", "A B, is not a letter"})
    void saysWhyAWordCannotNameTheColumns(String word, String reason) {
        assertThat(kindsOf(() -> Letters.of(word))).containsExactly(Kind.BAD_NAME);
        assertThatThrownBy(() -> Letters.of(word)).hasMessageContainingAll(word, reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A"})
    void needsTwoLetters(String word) {
        assertThat(kindsOf(() -> Letters.of(word))).containsExactly(Kind.OUT_OF_RANGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВГДЕЖЗИЙК", "РЕСПУБЛИКА", "XO", "BВБV", "straße", "İI"})
    void everyColumnReadsBack(String word) {
        RuleSet rules = RuleSet.classic().withBoard(128, 3).withLetters(Letters.of(word));
        for (int column = 0; column < rules.width(); column++) {
            Cell cell = Cell.of(column, 2);
            assertThat(rules.parseCell(rules.letters().format(cell))).isEqualTo(cell);
        }
    }
}
