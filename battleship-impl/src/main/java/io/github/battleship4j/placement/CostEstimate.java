package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Optional;

/**
 * Estimates what a draw in a {@link RejectionSampler} costs. It makes tries that reject nothing, and multiplies up the
 * chance that each would have had in the sampler. Its random numbers are fixed, so the verdict
 * belongs to the problem and not to a seed.
 */
@Mutable
final class CostEstimate {

    private static final long WORK = 2_000_000;
    private static final int MOST_TRIES = 1024;
    /** Several tries must succeed, so that one lucky try cannot promise too much. */
    private static final int LEAST_LAYOUTS = 4;

    private final PackingProblem problem;
    private final RejectionSampler sampler;
    private final SplitMix64 random = new SplitMix64(0);
    private Optional<List<Place>> layout = Optional.empty();
    private int layouts;
    private double sumOfChances;
    private double sumOfWork;
    private long spent;

    CostEstimate(PackingProblem problem, RejectionSampler sampler) {
        this.problem = problem;
        this.sampler = sampler;
    }

    /** The mean work of a draw, or infinity; it stops at the first estimate that is good enough, which errs high. */
    double workOfDraw(double goodEnough) {
        long workOfTry = 1;
        for (SamplerStep step : sampler.steps()) {
            workOfTry += step.type().workOfSample();
        }
        long planned = Math.max(Math.min(WORK / workOfTry, MOST_TRIES), LEAST_LAYOUTS);
        double work = Double.POSITIVE_INFINITY;
        for (int tries = 1; tries <= planned && work > goodEnough; tries++) {
            tryOnce();
            spent += workOfTry;
            if (layouts >= LEAST_LAYOUTS) {
                // The tries still to come count as lost.
                work = (sumOfWork / tries) / (sumOfChances / planned);
            }
        }
        return work;
    }

    private void tryOnce() {
        FreeCells free = new FreeCells(problem);
        double chance = 1;
        for (SamplerStep step : sampler.steps()) {
            sumOfWork += chance * step.type().orientations().get(0).work();
            int places = free.drop(step.type(), random);
            if (places == 0) {
                return;
            }
            chance *= (double) places / step.choices();
        }
        sumOfChances += chance;
        layouts++;
        layout = Optional.of(free.layout());
    }

    /** What the estimate itself has cost. */
    long work() {
        return spent;
    }

    /** A whole layout, if a try came upon one. */
    Optional<List<Place>> layout() {
        return layout;
    }
}
