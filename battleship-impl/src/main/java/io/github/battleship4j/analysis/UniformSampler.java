package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.Optional;

/** Draws every layout equally often, by walking a whole sweep's graph. */
final class UniformSampler {
    private final FleetProblem problem;
    private final RowGraph[] graphs;
    private final double[][] finishing;
    private final int firstEntry;

    private UniformSampler(FleetProblem problem, CountBudget budget) {
        this.problem = problem;
        RowGraphs rows = new RowGraphs(new SweepOrder(problem, false), budget, 1);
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
        CountTables ways = new CountTables(rows);
        finishing = new double[graphs.length][];
        double[] leaving = CountTables.atEnd(graphs[graphs.length - 1]);
        for (int row = graphs.length - 1; row >= 0; row--) {
            ways.finish(graphs[row], leaving, false);
            finishing[row] = ways.firstEntries(graphs[row].entries());
            leaving = ways.firstEntries(graphs[row].enteringEntries());
        }
        firstEntry = rows.remaining.firstEntry();
        if (Double.isInfinite(finishing[0][firstEntry])) {
            throw budget.exceeded();
        }
    }

    /**
     * Nothing if the tables would take more than this work, or the memory that goes with it. Throws a {@link
     * RuleViolationException} if there is no layout.
     */
    static Optional<UniformSampler> of(FleetProblem problem, long work) {
        if (problem.isPlainlyImpossible()) {
            throw problem.refusal();
        }
        if (!problem.candidates().isComplete()) {
            return Optional.empty();
        }
        UniformSampler fleets;
        try {
            fleets = new UniformSampler(problem, new CountBudget(work));
        } catch (GaveUpException tooCostly) {
            return Optional.empty();
        }
        if (fleets.finishing[0][fleets.firstEntry] == 0) {
            throw problem.refusal();
        }
        return Optional.of(fleets);
    }

    Fleet draw(SplitMix64 random) {
        return FleetMapper.fleetOf(problem, drawCandidates(random), random);
    }

    private int[] drawCandidates(SplitMix64 random) {
        IntList layout = new IntList();
        int entry = firstEntry;
        for (int row = 0; row < graphs.length; row++) {
            RowGraph graph = graphs[row];
            while (entry < graph.firstLeavingEntry()) {
                Fork fork = new Fork(finishing[row], entry, random);
                graph.followEdgesOf(graph.nodeOf(entry), fork);
                entry = fork.chosenEntry;
                if (fork.chosenCandidate != RowGraph.NOTHING) {
                    layout.add(fork.chosenCandidate);
                }
            }
            entry -= graph.firstLeavingEntry();
        }
        return layout.toArray();
    }

    /** Chooses among the edges from one entry, each in proportion to the ways to finish behind it. */
    @Mutable
    private static final class Fork implements RowGraph.Flow {
        private final double[] finishing;
        private final int entry;
        private double waysToSkip;
        private int chosenEntry;
        private int chosenCandidate;

        Fork(double[] finishing, int entry, SplitMix64 random) {
            this.finishing = finishing;
            this.entry = entry;
            double ways = finishing[entry];
            waysToSkip = ways < 0x1p53 ? (double) random.below((long) ways) : ways * random.nextDouble();
        }

        @Override
        public void carry(int candidate, int from, int to, int length) {
            int next = to + entry - from;
            if (entry >= from && entry < from + length && waysToSkip >= 0 && finishing[next] > 0) {
                chosenEntry = next;
                chosenCandidate = candidate;
                waysToSkip -= finishing[next];
            }
        }
    }
}
