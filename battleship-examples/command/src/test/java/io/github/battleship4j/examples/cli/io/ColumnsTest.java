package io.github.battleship4j.examples.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void eastAsianLettersTakeTwoColumnsAndAccentsNone() {
        assertThat(Columns.width("航空母艦 5")).isEqualTo(10);
        assertThat(Columns.width("e\u0301")).isOne();
        assertThat(Columns.cut("航空母艦 5", 6)).isEqualTo("航空…");
        assertThat(Columns.wrap("航空 母艦 巡洋艦 5", 9)).containsExactly("航空 母艦", "巡洋艦 5");
    }

    @Test
    void aCutKeepsEveryCharacterWhole() {
        assertThat(Columns.cut("a🚢🚢🚢", 3)).isEqualTo("a…");
        assertThat(Columns.cut("a🚢🚢🚢", 4)).isEqualTo("a🚢…");
    }

    @Test
    void aWordLongerThanALineStaysWhole() {
        assertThat(Columns.wrap("a battleship  b c", 4)).containsExactly("a", "battleship", "b c");
    }
}
