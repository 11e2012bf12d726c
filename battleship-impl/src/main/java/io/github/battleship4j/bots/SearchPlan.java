package io.github.battleship4j.bots;

/**
 * Finds a few cells that between them cover the unseen berths, so that a search leaves no awkward gaps. It does what a
 * checkerboard or a set of diagonals does on paper, but fits round the misses, and suits any shape.
 *
 * <p>Each berth shares its weight among its cells, giving most to those that already have most. A few rounds of that
 * make some cells rich and starve their neighbours.
 */
final class SearchPlan {
    /** The most decks that are looked at for one plan. A very large board gets fewer rounds. */
    private static final int BUDGET = 400_000;

    private SearchPlan() {}

    /**
     * For each cell, its part in the plan, from 0 to 1.
     *
     * @param weights for each berth, how much it matters to find a ship there
     * @param rounds how often the weights are shared anew; the more, the fewer cells keep any
     */
    static double[] cover(Berths berths, double[] weights, int rounds) {
        int decks = 1;
        for (int id = 0; id < weights.length; id++) {
            decks += weights[id] > 0 ? berths.get(id).size() : 0;
        }
        double[] parts = new double[berths.chart().grid().size()];
        for (int id = 0; id < weights.length; id++) {
            if (weights[id] > 0) {
                berths.get(id).addTo(parts, weights[id]);
            }
        }
        scaleToOne(parts);
        for (int round = 0; round < Math.min(rounds, BUDGET / decks); round++) {
            parts = reshare(berths, weights, parts);
        }
        return parts;
    }

    private static double[] reshare(Berths berths, double[] weights, double[] parts) {
        double[] claims = new double[parts.length];
        for (int cell = 0; cell < parts.length; cell++) {
            // Never nothing, so that a berth whose cells are all starved can still feed one.
            claims[cell] = (parts[cell] + 1e-3) * (parts[cell] + 1e-3);
        }
        double[] next = new double[parts.length];
        for (int id = 0; id < weights.length; id++) {
            if (weights[id] > 0) {
                berths.get(id).addTo(next, weights[id] / berths.get(id).sumOf(claims));
            }
        }
        for (int cell = 0; cell < parts.length; cell++) {
            next[cell] *= claims[cell];
        }
        scaleToOne(next);
        return next;
    }

    private static void scaleToOne(double[] values) {
        double most = Double.MIN_NORMAL;
        for (double value : values) {
            most = value > most ? value : most;
        }
        for (int at = 0; at < values.length; at++) {
            values[at] /= most;
        }
    }
}
