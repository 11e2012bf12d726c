package io.github.battleship4j.bots;

import io.github.battleship4j.inference.FleetProblem;
import java.util.Arrays;

/** What a bot expects of its opponent before any answer. */
@FunctionalInterface
interface Prior {
    /** Every layout is as likely as any other. */
    Prior UNIFORM = problem -> {
        double[] weights = new double[problem.candidates().count()];
        Arrays.fill(weights, 1);
        return weights;
    };

    /** For each candidate, how much likelier it is than in a uniformly random fleet. */
    double[] of(FleetProblem problem);
}
