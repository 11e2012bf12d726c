package io.github.battleship4j.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import org.junit.jupiter.api.Test;

class CostEstimateTest {
    private static CostEstimate estimateOf(RuleSet rules) {
        PackingProblem problem = Boards.problemOf(rules);
        return new CostEstimate(problem, new RejectionSampler(problem));
    }

    /** The chance that the first so many steps all win, from the exact number of their layouts. */
    private static double chanceOfSteps(RuleSet rules, RejectionSampler sampler, int steps) {
        double chance =
                AllFleets.fleets(rules.withShips(Boards.straight(2, steps))).size();
        for (int step = 0; step < steps; step++) {
            chance *= (step + 1.0) / sampler.steps().get(step).choices();
        }
        return chance;
    }

    @Test
    void theEstimateIsTheWorkOfATryOverItsChanceToWin() {
        RuleSet rules = Boards.board(5, 4, Touching.NONE, Boards.straight(2, 3));
        RejectionSampler sampler = new RejectionSampler(Boards.problemOf(rules));
        double stepsPerTry = 1 + chanceOfSteps(rules, sampler, 1) + chanceOfSteps(rules, sampler, 2);
        double workPerTry = stepsPerTry
                * sampler.steps().get(0).type().orientations().get(0).work();

        assertThat(estimateOf(rules).workOfDraw(0))
                .isCloseTo(workPerTry / chanceOfSteps(rules, sampler, 3), withinPercentage(8));
    }

    /** A lone single cell always finds a place. Of 1,024 planned tries, the first estimate comes after four. */
    @Test
    void anEarlyEstimateCountsTheTriesNotMadeAsLost() {
        RuleSet rules = Boards.board(1, 2, Touching.FREE, Boards.straight(1, 1));
        double work = Boards.problemOf(rules).types().get(0).work();

        assertThat(estimateOf(rules).workOfDraw(0)).isEqualTo(work);
        assertThat(estimateOf(rules).workOfDraw(Double.MAX_VALUE)).isEqualTo(work * 1024 / 4);
    }

    @Test
    void withoutALayoutThereIsNoEstimate() {
        CostEstimate estimate = estimateOf(Boards.board(10, 10, Touching.NONE, Boards.straight(1, 26)));

        assertThat(estimate.workOfDraw(0)).isInfinite();
        assertThat(estimate.layout()).isEmpty();
    }

    /** After one cell of a free 3x3 board is taken, eight are left, then seven, and so on. */
    @Test
    void theStepsOfACrowdedBoardChooseAmongTheFreePlacesOnly() {
        RuleSet rules = Boards.board(3, 3, Touching.FREE, Boards.straight(1, 9));

        assertThat(new RejectionSampler(Boards.problemOf(rules)).steps())
                .extracting(SamplerStep::choices)
                .as("the first three steps choose among all places, which loses less than half of the tries")
                .containsExactly(9, 9, 9, 6, 5, 4, 3, 2, 1);
    }
}
