package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final long PLENTY = 1_000_000_000;

    private static long count(RuleSet rules) {
        return Sweep.all(Boards.puzzleOf(rules), new Budget(PLENTY))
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
        Puzzle puzzle = Boards.puzzleOf(RuleSet.classic().withBoard(7, 7));

        assertThat(Sweep.all(puzzle, new Budget(10_000))).isEmpty();
        assertThat(Sweep.some(puzzle, new Budget(10_000))).isEmpty();
    }

    /** The first board has too many positions at a time, and the second too many steps in all. */
    @Test
    void stopsCountingWhenMemoryIsShortEvenWithWorkToSpare() {
        for (RuleSet rules : List.of(RuleSet.preset("large"), board(10, 10, Touching.FREE, straight(2, 40)))) {
            Budget budget = new Budget(PLENTY);

            assertThat(Sweep.all(Boards.puzzleOf(rules), budget)).isEmpty();
            assertThat(budget.isSpent()).isFalse();
        }
    }

    @Test
    void positionsDifferByTheirCellsAndByWhatIsLeft() {
        Puzzle puzzle = Boards.puzzleOf(board(3, 4, Touching.FREE, straight(1, 2)));
        Budget budget = new Budget(PLENTY);
        Position two = Position.of(puzzle, puzzle.open(), new int[] {2}, budget).orElseThrow();

        assertThat(two)
                .isEqualTo(Position.of(puzzle, puzzle.open(), puzzle.counts(), budget)
                        .orElseThrow())
                .isNotEqualTo(Position.of(puzzle, puzzle.open(), new int[] {1}, budget)
                        .orElseThrow())
                .isNotEqualTo(two.afterWater(puzzle, budget).orElseThrow())
                .doesNotHaveSameHashCodeAs(two.afterWater(puzzle, budget).orElseThrow());
        assertThat(two.slack()).isEqualTo(10);
    }

    @Test
    void aBudgetIsSpentWithItsLastUnit() {
        Budget budget = new Budget(3);
        budget.spend(2);
        assertThat(budget.isSpent()).isFalse();
        budget.spend(1);
        assertThat(budget.isSpent()).isTrue();
    }
}
