package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.solo;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettledCellsTest {
    private static List<Cell> settledBy(String ship, Touching touching) {
        RuleSet rules = RuleSet.classic()
                .withBoard(10, 8)
                .withShips(ship(ship).size())
                .withTouching(touching)
                .withReveal(Reveal.OUTLINE_ON_SINKING);
        Game game = solo(rules, ship);
        for (Cell deck : ship(ship).cells()) {
            game = game.fire(FIRST, deck);
        }
        assertThat(lastShot(game).shipCells()).isEqualTo(ship(ship).cells());
        return lastShot(game).settled();
    }

    @ParameterizedTest
    @CsvSource({
        // In open water, along an edge, in a corner.
        "C3-F3, 18", "C1-F1, 12", "A1-D1, 10",
        "C3-C5, 15", "J3-J5, 10", "J6-J8, 8",
        "C3-D3, 12", "C8-D8, 8", "A8-B8, 6",
        "C3, 9", "A3, 6", "J1, 4"
    })
    void aSinkingSettlesTheTraditionalNumberOfCells(String ship, int settled) {
        assertThat(settledBy(ship, Touching.NONE)).hasSize(settled);
    }

    @Test
    void whereCornersMayMeetOnlyTheSidesAreSettled() {
        assertThat(settledBy("C3-D3", Touching.CORNERS)).isEqualTo(cells("C2 D2 B3 C3 D3 E3 C4 D4"));
    }

    @Test
    void whereShipsMayTouchOnlyTheShipIsSettled() {
        assertThat(settledBy("C3-D3", Touching.FREE)).isEqualTo(cells("C3 D3"));
    }

    @Test
    void dotsDoNotWrapRoundTheEndOfARow() {
        assertThat(settledBy("J7", Touching.NONE)).isEqualTo(cells("I6 J6 I7 J7 I8 J8"));
        assertThat(settledBy("A8", Touching.NONE)).isEqualTo(cells("A7 B7 A8 B8"));
    }
}
