package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Turns scores into a volley. It passes over cells that must be water for as long as there are others. */
@Mutable
final class VolleyPicker {
    /** How often the scores are renewed during one volley, at most. */
    private static final int MOST_RESCORINGS = 8;

    private final FleetProblem problem;
    private final PlayerView view;
    private final OpenCells openCells;
    private final SplitMix64 random;
    private final BitSet open;
    private final BitSet doubtful = new BitSet();
    private final BitSet called = new BitSet();
    private boolean isProved = true;

    VolleyPicker(FleetProblem problem, PlayerView view, OpenCells openCells, SplitMix64 random) {
        this.problem = problem;
        this.view = view;
        this.openCells = openCells;
        this.random = random;
        open = openCells.targets();
    }

    Move volley(CellScorer scorer) {
        List<Cell> volley = new ArrayList<>();
        int shots = view.shotsThisTurn();
        int shotsPerScoring = (shots + MOST_RESCORINGS - 1) / MOST_RESCORINGS;
        while (volley.size() < shots) {
            double[] scores = scorer.scores(called);
            for (int shot = 0; shot < shotsPerScoring && volley.size() < shots; shot++) {
                int cell = next(scores);
                called.set(cell);
                doubtful.clear(cell);
                volley.add(problem.board().cell(cell));
            }
        }
        return Move.fire(view.player(), volley);
    }

    /** Whether a layout was found for every shot, with a ship on its cell. */
    boolean isProved() {
        return isProved;
    }

    private int next(double[] scores) {
        while (!open.isEmpty() && !openCells.isSpent()) {
            int cell = best(open, scores);
            open.clear(cell);
            FleetSearch.Verdict verdict = openCells.shipAt(cell);
            if (verdict == FleetSearch.Verdict.POSSIBLE) {
                return cell;
            }
            doubtful.set(cell, verdict == FleetSearch.Verdict.UNKNOWN);
        }
        isProved = false;
        doubtful.or(open);
        open.clear();
        // The volley outnumbers the open cells, or the candidates are not all listed, or some answer was false.
        doubtAllIfNone(cell -> !problem.isRuledOut(cell));
        doubtAllIfNone(cell -> true);
        return best(doubtful, scores);
    }

    private void doubtAllIfNone(IntPredicate isWorthIt) {
        if (doubtful.isEmpty()) {
            Arrays.stream(problem.board().indexes(view.targets()))
                    .filter(isWorthIt)
                    .forEach(doubtful::set);
            doubtful.andNot(called);
        }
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
