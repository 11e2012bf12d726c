package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchPlanTest {
    private static List<Cell> planFor(Game game) {
        FleetProblem problem = FleetProblem.of(Evidence.of(game.viewFor(Player.FIRST)));
        double[] weights = new double[problem.candidates().count()];
        Arrays.fill(weights, 1);
        double[] parts = SearchPlan.cover(problem, weights, 8);
        return IntStream.range(0, parts.length)
                .filter(cell -> parts[cell] > 0.25)
                .mapToObj(problem.board()::cell)
                .toList();
    }

    @Test
    void takesEveryOtherCellOfAChannel() {
        Game game = Games.solo(RuleSet.classic().withShips(2).withBoard(7, 1), "A1-B1");

        assertThat(planFor(game)).isEqualTo(Games.cells("B1 D1 F1"));
    }

    @Test
    void leavesNoRoomForADominoWithLittleMoreThanHalfTheCells() {
        Game game = Games.fire(Games.solo(RuleSet.classic().withShips(2).withBoard(6, 4), "A1-B1"), "C2");

        List<Cell> plan = planFor(game);
        List<Cell> left = new ArrayList<>(game.targets());
        left.removeAll(plan);

        assertThat(plan).hasSizeBetween(11, 13);
        assertThat(left)
                .noneMatch(cell -> left.contains(Cell.of(cell.column() + 1, cell.row())))
                .noneMatch(cell -> left.contains(Cell.of(cell.column(), cell.row() + 1)));
    }
}
