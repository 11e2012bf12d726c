package io.github.battleship4j.data;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberedCellsTest {
    private static final RuleSet RULES = RuleSet.classic();

    @Test
    void plainDataTakesPairsAndPointsFromZero() {
        Object ship = Map.of("cells", List.of(List.of(3, 4), Map.of("x", 4.0, "y", 4)));

        assertThat(PlainData.toFleet(Map.of("ships", List.of(ship)), RULES))
                .isEqualTo(Notation.parseFleet("D5-E5", RULES, FIRST));
        assertThatThrownBy(() -> PlainData.toMove(Map.of("cells", List.of(List.of(3, -1))), RULES, FIRST))
                .hasMessageContainingAll("cells[0][1]", "from 0 to 127");
        assertThatThrownBy(() -> PlainData.toMove(Map.of("cells", List.of(3, 4)), RULES, FIRST))
                .hasMessageContaining("as a pair");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"x\": 3, \"y\": 4}, {\"x\": 4, \"y\": 4}]",
                "[[0, 0], [0, 1]]\n[[5, 5]]",
                "(1,2) (1,3)",
                "3 4 5 4\n0 0 0 0",
                "x,y\n3,4\n7,7",
                "carrier 3 4 h"
            })
    void aFleetFileOfNumbersIsToldWhatIsOpen(String text) {
        assertThatThrownBy(() -> Notation.parseFleet(text, RULES, FIRST))
                .hasMessageContainingAll("which is the row", "from 0 or 1", "B1-D1");
    }
}
