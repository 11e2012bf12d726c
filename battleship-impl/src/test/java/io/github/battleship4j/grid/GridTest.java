package io.github.battleship4j.grid;

import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Scenario;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static Grid grid(int width, int height) {
        return Grid.of(RuleSet.classic().withBoard(width, height));
    }

    @Test
    void numbersCellsInReadingOrder() {
        Grid grid = grid(7, 3);
        assertThat(List.of(grid.width(), grid.height(), grid.size())).containsExactly(7, 3, 21);
        assertThat(cells("A1 G1 A2 G3")).map(grid::index).containsExactly(0, 6, 7, 20);
        assertThat(grid.cell(9)).isEqualTo(cell("C2"));
        assertThat(cells("G3 H3 G4 C7")).filteredOn(grid::contains).containsExactly(cell("G3"));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 10, 63, 64, 65, 128})
    void aRowsEndIsNotNextToTheNextRowsStart(int width) {
        Grid grid = grid(width, 4);
        int rowsEnd = 2 * width - 1;
        assertThat(grid.tooNear(rowsEnd)).hasSize(5).doesNotContain(rowsEnd + 1);
        assertThat(grid.tooNear(rowsEnd + 1)).hasSize(5).doesNotContain(rowsEnd);
        CellSet both = CellSet.empty(grid.size()).plus(rowsEnd).plus(rowsEnd + 1);
        assertThat(grid.joinedTo(grid.cell(rowsEnd), both)).hasSize(1);
        assertThat(grid.joinedTo(grid.cell(rowsEnd + 1), both)).hasSize(1);
    }

    @Property(seed = "1", tries = 100)
    void nearnessAgreesWithPlainArithmetic(@ForAll(supplier = Generators.Scenarios.class) Scenario scenario) {
        RuleSet rules = scenario.rules();
        Grid grid = Grid.of(rules);
        for (Cell cell : NaiveGeometry.board(rules)) {
            assertThat(grid.islands().contains(grid.index(cell)))
                    .isEqualTo(rules.islands().contains(cell));
            assertThat(IntStream.of(grid.tooNear(grid.index(cell)))
                            .mapToObj(grid::cell)
                            .toList())
                    .isEqualTo(NaiveGeometry.settledBy(rules, List.of(cell)).stream()
                            .filter(near -> !near.equals(cell))
                            .toList());
        }
    }

    @Test
    void cellsAreJoinedBySidesAndNotByCorners() {
        Grid grid = grid(6, 4);
        CellSet set = CellSet.empty(grid.size());
        for (Cell cell : cells("B1 A2 C2 B3 B4 D3 F1")) {
            set = set.plus(grid.index(cell));
        }
        assertThat(grid.joinedTo(cell("B2"), set)).isEqualTo(cells("B1 A2 B2 C2 B3 B4"));
    }

    @ParameterizedTest
    @CsvSource({"#, true", "###/#.#, true", ".#/##, true", "#.#, false", "#./.#, false"})
    void tellsAJoinedShapeFromASplitOne(String drawing, boolean joined) {
        assertThat(Grid.isJoined(Shape.parse(drawing), RuleSet.classic().board()))
                .isEqualTo(joined);
    }
}
