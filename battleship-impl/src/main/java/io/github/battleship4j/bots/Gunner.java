package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Turns scores into a volley. It passes over cells that must be water for as long as there are others. */
final class Gunner {
    /** How often the scores are renewed during one volley, at most. */
    private static final int MOST_RESCORINGS = 8;

    private final Chart chart;
    private final Witness witness;
    private final SplitMix64 random;
    private final BitSet open;
    private final BitSet doubtful = new BitSet();
    private final BitSet uncalled;

    Gunner(Berths berths, Witness witness, SplitMix64 random) {
        this.witness = witness;
        this.random = random;
        chart = berths.chart();
        open = berths.openCells();
        uncalled = chart.targets();
    }

    List<Cell> volley(Aim aim, int shots) {
        List<Cell> volley = new ArrayList<>();
        BitSet called = new BitSet();
        int shotsPerScoring = (shots + MOST_RESCORINGS - 1) / MOST_RESCORINGS;
        while (volley.size() < shots) {
            double[] scores = aim.scores(called);
            for (int shot = 0; shot < shotsPerScoring && volley.size() < shots; shot++) {
                int cell = next(scores);
                called.set(cell);
                doubtful.clear(cell);
                uncalled.clear(cell);
                volley.add(chart.grid().cell(cell));
            }
        }
        return volley;
    }

    private int next(double[] scores) {
        while (!open.isEmpty() && !witness.isSpent()) {
            int cell = best(open, scores);
            open.clear(cell);
            Witness.Verdict verdict = witness.shipAt(cell);
            if (verdict == Witness.Verdict.POSSIBLE) {
                return cell;
            }
            doubtful.set(cell, verdict == Witness.Verdict.UNKNOWN);
        }
        doubtful.or(open);
        open.clear();
        if (doubtful.isEmpty()) {
            // The volley outnumbers the open cells, or the berths are not all listed, or some answer was false.
            uncalled.stream().filter(cell -> !chart.isClosed(cell)).forEach(doubtful::set);
        }
        return best(doubtful.isEmpty() ? uncalled : doubtful, scores);
    }

    /** Draws lots among equals, so that an opponent cannot learn where a bot begins. */
    private int best(BitSet cells, double[] scores) {
        int best = cells.nextSetBit(0);
        int equals = 0;
        for (int cell = best; cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            double lead = scores[cell] - scores[best];
            double rounding = Math.abs(scores[best]) * 1e-9;
            if (lead > rounding) {
                best = cell;
                equals = 1;
            } else if (lead >= -rounding && random.below(++equals) == 0) {
                best = cell;
            }
        }
        return best;
    }
}
