package io.github.battleship4j.bots;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;

/**
 * Finds a few cells that between them cover the unseen candidates, so that a search leaves no awkward gaps. It does what a
 * checkerboard or a set of diagonals does on paper, but fits round the misses, and suits any shape.
 *
 * <p>Each candidate shares its weight among its cells, giving most to those that already have most. A few rounds of that
 * make some cells rich and starve their neighbours.
 */
final class SearchPlan {
    /** The most decks that are looked at for one plan. A very large board gets fewer rounds. */
    private static final int BUDGET = 400_000;

    private SearchPlan() {}

    /**
     * For each cell, its part in the plan, from 0 to 1.
     *
     * @param weights for each candidate, how much it matters to find a ship there
     * @param rounds how often the weights are shared anew; the more, the fewer cells keep any
     */
    static double[] cover(FleetProblem problem, double[] weights, int rounds) {
        Candidates candidates = problem.candidates();
        int decks = 1;
        double[] parts = new double[problem.board().size()];
        for (int id = 0; id < weights.length; id++) {
            if (weights[id] > 0) {
                decks += candidates.size(id);
                candidates.addTo(parts, id, weights[id]);
            }
        }
        scaleToOne(parts, candidates.cover().cells());
        double[] claims = new double[parts.length];
        for (int round = 0; round < Math.min(rounds, BUDGET / decks); round++) {
            reshare(candidates, weights, parts, claims);
        }
        return parts;
    }

    private static void reshare(Candidates candidates, double[] weights, double[] parts, double[] claims) {
        int[] cells = candidates.cover().cells();
        for (int cell : cells) {
            // Never nothing, so that a candidate whose cells are all starved can still feed one.
            claims[cell] = (parts[cell] + 1e-3) * (parts[cell] + 1e-3);
            parts[cell] = 0;
        }
        for (int id = 0; id < weights.length; id++) {
            if (weights[id] > 0) {
                double claimed = 0;
                for (int deck : candidates.stencil(id).decks()) {
                    claimed += claims[candidates.corner(id) + deck];
                }
                candidates.addTo(parts, id, weights[id] / claimed);
            }
        }
        for (int cell : cells) {
            parts[cell] *= claims[cell];
        }
        scaleToOne(parts, cells);
    }

    private static void scaleToOne(double[] values, int[] cells) {
        double most = Double.MIN_NORMAL;
        for (int cell : cells) {
            most = values[cell] > most ? values[cell] : most;
        }
        for (int cell : cells) {
            values[cell] /= most;
        }
    }
}
