package io.github.battleship4j.bots;

import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.List;

/** For each cell, how much of some traces lies on it: over all games, over the last few, and in the very last. */
@Mutable
final class Heat {
    /** What is left of a game's trace after one more game. */
    private static final List<Double> FADINGS = List.of(1.0, 0.85, 0.0);

    private final List<Trace> traces;
    private final int cells;
    private final double[][] sums;
    /** The sums in standard deviations from the board's mean, so that a weight means the same after any number of games. */
    private final double[][] scores;

    /** As it was before the oldest of the recent games. */
    Heat(RecentGames past, List<Trace> traces) {
        this.traces = traces;
        cells = past.cells();
        sums = new double[countFor(traces)][cells];
        scores = new double[sums.length][cells];
        for (int map = 0; map < sums.length; map += FADINGS.size()) {
            long[] earlier = past.earlier().get(List.of(Trace.values()).indexOf(traces.get(map / FADINGS.size())));
            Arrays.setAll(sums[map], cell -> earlier[cell]);
            standardise(map);
        }
    }

    static int countFor(List<Trace> traces) {
        return traces.size() * FADINGS.size();
    }

    void add(PastGame game) {
        int map = 0;
        for (Trace trace : traces) {
            long[] counts = trace.of(game, cells);
            for (double fading : FADINGS) {
                for (int cell = 0; cell < cells; cell++) {
                    sums[map][cell] = sums[map][cell] * fading + counts[cell];
                }
                standardise(map++);
            }
        }
    }

    private void standardise(int map) {
        double total = 0;
        for (double sum : sums[map]) {
            total += sum;
        }
        double mean = total / cells;
        double squares = 0;
        for (double sum : sums[map]) {
            squares += (sum - mean) * (sum - mean);
        }
        double deviation = Math.sqrt(squares / cells) + 1e-6;
        Arrays.setAll(scores[map], cell -> (sums[map][cell] - mean) / deviation);
    }

    /** Adds a cell's scores, times a share, to the features from one on. */
    void addTo(double[] features, int from, int cell, double share) {
        for (int map = 0; map < scores.length; map++) {
            features[from + map] += share * scores[map][cell];
        }
    }
}
