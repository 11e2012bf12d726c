package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.battleship4j.api.Violation.Kind;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellTest {
    private static final RuleSet CYRILLIC = RuleSet.classic().withLetters(Letters.CYRILLIC);

    @Test
    void lettersRunAcrossAndNumbersDown() {
        assertThat(Cell.parse("A1")).isEqualTo(Cell.of(0, 0));
        assertThat(Cell.parse("B6")).isEqualTo(Cell.of(1, 5)).hasToString("B6");
        assertThat(Cell.parse("A10")).isEqualTo(Cell.of(0, 9));
        assertThat(Cell.parse("DX128")).isEqualTo(Cell.of(127, 127));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"b6", "B 6", "B-6", "B – 6", "6B", "6 b", "6-B", "B06", "B,6", "B, 6", "  B6\t", "\u00a0B6\u00a0"
            })
    void readsACellAsPeopleTypeIt(String text) {
        assertThat(Cell.parse(text)).isEqualTo(Cell.of(1, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "B", "6", "66", "B6C", "B6 C7", "B--6", "B.6", "B٦"})
    void showsWhatACellLooksLike(String text) {
        assertThatThrownBy(() -> Cell.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("such as B6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B0", "B10001", "B4294967297", "B99999999999999999999"})
    void refusesARowThatNoBoardHas(String text) {
        assertThatThrownBy(() -> Cell.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContainingAll(text, "rows are numbered from 1");
    }

    @Test
    void refusesAColumnThatNoBoardHas() {
        assertThatThrownBy(() -> Cell.parse("ZZZZZZZZZZZZZZ1"))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("there is no column");
    }

    @Test
    void aHugeTextGetsAShortError() {
        NotationException error =
                catchThrowableOfType(NotationException.class, () -> Cell.parse("B".repeat(1_000_000)));
        assertThat(error.getMessage()).hasSizeLessThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"i5", "I5", "ı5", "İ5"})
    void everyTurkishIIsColumnI(String text) {
        assertThat(Cell.parse(text)).isEqualTo(Cell.of(8, 4));
    }

    @ParameterizedTest
    @CsvSource({"А1, A1", "б6, B6", "З3, H3", "3з, H3", "К10, J10", "A1, A1", "e2, F2", "K10, J10"})
    void readsCyrillicLettersAndTheirLatinLookAlikes(String text, String inLatin) {
        assertThat(CYRILLIC.parseCell(text)).isEqualTo(Cell.parse(inLatin));
    }

    @ParameterizedTest
    @CsvSource({"А1, A1", "в2, B2", "С3, C3", "Е5, E5", "Н8, H8"})
    void readsCyrillicLookAlikesOfLatinLetters(String text, String inLatin) {
        assertThat(RuleSet.classic().parseCell(text)).isEqualTo(Cell.parse(inLatin));
    }

    @Test
    void aLetterThatCouldMeanTwoColumnsIsRefusedWithBoth() {
        assertThatThrownBy(() -> CYRILLIC.parseCell("B6"))
                .isInstanceOf(NotationException.class)
                .hasMessageContainingAll("column В", "column Б");
    }

    @Test
    void theAgreedLettersComeBeforeLookAlikes() {
        RuleSet latinThenCyrillicA = RuleSet.classic().withLetters(Letters.of("AА"));
        assertThat(latinThenCyrillicA.parseCell("A1").column()).isEqualTo(0);
        assertThat(latinThenCyrillicA.parseCell("А1").column()).isEqualTo(1);
    }

    @Test
    void theDigitThreeIsNeverTheLetterZe() {
        assertThatThrownBy(() -> CYRILLIC.parseCell("35")).isInstanceOf(NotationException.class);
    }

    @Test
    void aShortIReadsTheSameComposedOrNot() {
        RuleSet rules = RuleSet.classic().withLetters(Letters.CYRILLIC_WITH_SHORT_I);
        assertThat(rules.parseCell("и\u03061")).isEqualTo(rules.parseCell("Й1")).isEqualTo(Cell.of(9, 0));
    }

    @Test
    void anUnknownLetterNamesTheBoardsColumns() {
        assertThatThrownBy(() ->
                        RuleSet.classic().withLetters(Letters.LATIN_WITHOUT_J).parseCell("J5"))
                .hasMessageContainingAll("no column J", "from A to K");
    }

    @Test
    void sortsInReadingOrder() {
        assertThat(Stream.of("A2", "J1", "B2", "B1").map(Cell::parse).sorted())
                .map(Cell::toString)
                .containsExactly("B1", "J1", "A2", "B2");
    }

    @Test
    void noTwoCellsOfTheLargestBoardShareAHash() {
        int side = Limits.BOARD_SIDE;
        assertThat(IntStream.range(0, side * side)
                        .map(at -> Cell.of(at % side, at / side).hashCode())
                        .distinct()
                        .count())
                .isEqualTo(side * side);
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, -1", "10000, 0", "0, 10000"})
    void refusesCoordinatesOutOfRange(int column, int row) {
        assertThat(kindsOf(() -> Cell.of(column, row))).containsExactly(Kind.OUT_OF_RANGE);
    }
}
