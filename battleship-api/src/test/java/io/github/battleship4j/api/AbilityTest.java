package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AbilityTest {
    private static final RuleSet BOARD = RuleSet.classic().withBoard(5, 4).withIslands(Cell.parse("E4"));

    @ParameterizedTest
    @CsvSource({
        "3x3, B2, A1 B1 C1 A2 B2 C2 A3 B3 C3",
        "3x3, A1, A1 B1 A2 B2",
        "3x3, E4, D3 E3 D4",
        "3x1, E2, D2 E2",
        "2x2, B2, B2 C2 B3 C3",
        "row, C4, A4 B4 C4 D4",
        "column, B3, B1 B2 B3 B4",
        ".#./#@#/.#., C2, C1 B2 C2 D2 C3",
        "#.#, C2, B2 D2",
        "@##, B1, B1 C1 D1"
    })
    void anAreaCoversTheWaterRoundItsAim(String area, String aim, String covered) {
        assertThat(Area.parse(area).cellsAt(Cell.parse(aim), BOARD))
                .map(Cell::toString)
                .containsExactly(covered.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "3X3, 3x3",
        "3 × 2, 3x2",
        "3х3, 3x3",
        "###/#@#/###, 3x3",
        "@, 1x1",
        "ROW, row",
        "' Column ', column",
        "#@, #@",
        ".#./#@#/.#., .#./###/.#."
    })
    void anAreaHasOneSpelling(String typed, String written) {
        assertThat(Area.parse(typed)).hasToString(written).isEqualTo(Area.parse(written));
    }

    @Test
    void theFactoriesMakeWhatTheTextsDo() {
        assertThat(List.of(Area.box(3, 2), Area.row(), Area.column()))
                .map(Area::toString)
                .containsExactly("3x2", "row", "column");
        assertThat(Area.box(3, 2)).isNotEqualTo(Area.box(2, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "circle", "3x", "1x2000000000"})
    void anUnknownAreaListsTheKnownOnes(String text) {
        assertThatThrownBy(() -> Area.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("row, column");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "129, 1", "1, 129", "33, 32", "65536, 65536"})
    void refusesABoxOutOfRange(int width, int height) {
        assertThat(kindsOf(() -> Area.box(width, height))).containsExactly(Kind.OUT_OF_RANGE);
    }

    @Test
    void anAbilityHasOneChargeUnlessGivenMore() {
        Ability bomb = Ability.strike("bomb", Area.box(3, 3));
        assertThat(bomb.kind()).isEqualTo(Ability.Kind.STRIKE);
        assertThat(Ability.scan("radar", Area.row()).kind()).isEqualTo(Ability.Kind.SCAN);
        assertThat(bomb.charges()).isEqualTo(1);
        assertThat(bomb.withCharges(Limits.CHARGES).charges()).isEqualTo(Limits.CHARGES);
        assertThat(kindsOf(() -> bomb.withCharges(0))).containsExactly(Kind.OUT_OF_RANGE);
        assertThat(kindsOf(() -> bomb.withCharges(Limits.CHARGES + 1))).containsExactly(Kind.OUT_OF_RANGE);
    }
}
