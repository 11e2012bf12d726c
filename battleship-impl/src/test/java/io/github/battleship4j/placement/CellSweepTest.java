package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellSweepTest {
    private static final long PLENTY = 1_000_000_000;

    private static long count(RuleSet rules) {
        return CellSweep.all(Boards.problemOf(rules), new WorkBudget(PLENTY))
                .orElseThrow()
                .ways()
                .longValueExact();
    }

    @Test
    void findsThePublishedCounts() {
        assertThat(count(RuleSet.classic().withBoard(7, 7))).isEqualTo(406_664);
        assertThat(count(RuleSet.preset("milton-bradley").withBoard(6, 6))).isEqualTo(3_343_568);
    }

    @Test
    void provesNothingWithoutBudget() {
        PackingProblem problem = Boards.problemOf(RuleSet.classic().withBoard(7, 7));

        assertThat(CellSweep.all(problem, new WorkBudget(10_000))).isEmpty();
        assertThat(CellSweep.some(problem, new WorkBudget(10_000))).isEmpty();
    }

    /** The first board has too many positions at a time, and the second too many steps in all. */
    @Test
    void stopsCountingWhenMemoryIsShortEvenWithWorkToSpare() {
        for (RuleSet rules : List.of(RuleSet.preset("large"), board(10, 10, Touching.FREE, straight(2, 40)))) {
            WorkBudget budget = new WorkBudget(PLENTY);

            assertThat(CellSweep.all(Boards.problemOf(rules), budget)).isEmpty();
            assertThat(budget.isSpent()).isFalse();
        }
    }

    @Test
    void positionsDifferByTheirCellsAndByWhatIsLeft() {
        PackingProblem problem = Boards.problemOf(board(3, 4, Touching.FREE, straight(1, 2)));
        WorkBudget budget = new WorkBudget(PLENTY);
        SweepState two =
                SweepState.of(problem, problem.open(), new int[] {2}, budget).orElseThrow();

        assertThat(two)
                .isEqualTo(SweepState.of(problem, problem.open(), problem.counts(), budget)
                        .orElseThrow())
                .isNotEqualTo(SweepState.of(problem, problem.open(), new int[] {1}, budget)
                        .orElseThrow())
                .isNotEqualTo(two.afterWater(problem, budget).orElseThrow())
                .doesNotHaveSameHashCodeAs(two.afterWater(problem, budget).orElseThrow());
        assertThat(two.slack()).isEqualTo(10);
    }

    @Test
    void aBudgetIsSpentWithItsLastUnit() {
        WorkBudget budget = new WorkBudget(3);
        budget.spend(2);
        assertThat(budget.isSpent()).isFalse();
        budget.spend(1);
        assertThat(budget.isSpent()).isTrue();
    }
}
