package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.Optional;

/** Draws exactly uniform layouts. It keeps the ways to finish from every entry of a {@link RowSweep}, and walks by them. */
public final class SweepSampler {
    private final FleetProblem problem;
    private final RemainingShipsIndex remaining;
    private final RowGraph[] graphs;
    private final double[][] ways;

    private SweepSampler(FleetProblem problem, CountBudget budget) {
        this.problem = problem;
        RowGraphs rows = new RowGraphs(RowSweep.orderOf(problem, budget, false), budget, 1);
        remaining = rows.remaining;
        graphs = new RowGraph[rows.order.rows];
        RowGraphs.Entrance entrance = rows.first();
        long bytes = 0;
        for (int row = 0; row < graphs.length; row++) {
            RowGraphs.Crossing crossing = rows.cross(entrance);
            graphs[row] = crossing.graph();
            entrance = crossing.next();
            bytes += (long) Double.BYTES * graphs[row].entries();
            if (!rows.areKept() || bytes > rows.spareBytes()) {
                throw budget.exceeded();
            }
        }
        ways = new double[graphs.length][];
        CountTables tables = new CountTables(rows);
        double[] leaving = CountTables.atEnd(graphs[graphs.length - 1]);
        for (int row = graphs.length - 1; row >= 0; row--) {
            tables.finish(graphs[row], leaving, false);
            ways[row] = tables.firstEntries(graphs[row].entries());
            leaving = tables.firstEntries(graphs[row].enteringEntries());
        }
    }

    /** None if the layouts cannot be counted and kept within the work. It refuses answers that no fleet gives. */
    public static Optional<SweepSampler> of(FleetProblem problem, long work, WorkBudget limit) {
        if (problem.isPlainlyImpossible()) {
            throw problem.refusal();
        }
        try {
            Optional<SweepSampler> sampler = Optional.of(problem)
                    .filter(all -> all.candidates().isComplete())
                    .map(all -> new SweepSampler(all, new CountBudget(work, limit)));
            if (sampler.isPresent() && sampler.get().layouts() == 0) {
                throw problem.refusal();
            }
            return sampler.filter(found -> Double.isFinite(found.layouts()));
        } catch (GaveUpException tooMany) {
            return Optional.empty();
        }
    }

    private double layouts() {
        return ways[0][remaining.firstEntry()];
    }

    /** As a game keeps it. */
    public Fleet draw(SplitMix64 random) {
        IntList layout = new IntList();
        int[] left = {remaining.blocks - 1, remaining.firstEntry()};
        int node = 0;
        for (int row = 0; row < graphs.length; row++) {
            node = graphs[row].walk(node, left, ways[row], random, layout);
        }
        return FleetMapper.fleetOf(problem, layout.toArray(), random);
    }
}
