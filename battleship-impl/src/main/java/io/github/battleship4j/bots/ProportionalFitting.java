package io.github.battleship4j.bots;

import io.github.battleship4j.inference.CountConstraint;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.PortableMath;
import java.util.Arrays;

/**
 * Rough chances where answers count over wide areas that overlap. It scales the candidates' weights, round after round,
 * until each constraint expects what it was told and each type has as many pieces as are left.
 */
final class ProportionalFitting {
    private static final int ROUNDS = 10;

    private ProportionalFitting() {}

    static double[] chancesOf(FleetProblem problem, double[] prior) {
        double[] weights = prior.clone();
        int[][] marks = new int[problem.constraints().size()][];
        Arrays.setAll(
                marks,
                constraint -> Arrays.stream(problem.servers(constraint))
                        .map(id -> problem.marksIn(constraint, id))
                        .toArray());
        fitTypes(problem, weights);
        for (int round = 0; round < ROUNDS; round++) {
            for (int constraint = 0; constraint < marks.length; constraint++) {
                fit(problem.constraints().get(constraint), problem.servers(constraint), marks[constraint], weights);
            }
            fitTypes(problem, weights);
        }
        return weights;
    }

    private static void fit(CountConstraint constraint, int[] servers, int[] marks, double[] weights) {
        double expected = Double.MIN_NORMAL;
        double squares = Double.MIN_NORMAL;
        for (int at = 0; at < servers.length; at++) {
            expected += weights[servers[at]] * marks[at];
            squares += weights[servers[at]] * marks[at] * marks[at];
        }
        double wanted = Math.min(Math.max(expected, constraint.min()), constraint.max());
        // A candidate is scaled once for each of its marks, so one step is a root of the whole change.
        double step = PortableMath.pow(wanted / expected, expected / squares);
        for (int at = 0; at < servers.length; at++) {
            for (int mark = 0; mark < marks[at]; mark++) {
                weights[servers[at]] = Math.min(weights[servers[at]] * step, 1);
            }
        }
    }

    private static void fitTypes(FleetProblem problem, double[] weights) {
        for (int type = 0; type < problem.types().size(); type++) {
            int first = problem.candidates().firstOf(type);
            int end = problem.candidates().firstOf(type + 1);
            double total = Double.MIN_NORMAL;
            for (int id = first; id < end; id++) {
                total += weights[id];
            }
            for (int id = first; id < end; id++) {
                weights[id] = weights[id] / total * problem.left(type);
            }
        }
    }
}
