package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.Optional;

/** Draws every layout equally often, by walking a whole sweep's graph. */
final class UniformFleets {
    private final Puzzle puzzle;
    private final RowGraph[] graphs;
    private final double[][] finishing;
    private final int firstEntry;

    private UniformFleets(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        Rows rows = new Rows(new Course(puzzle, false), budget, 1);
        graphs = new RowGraph[rows.course.rows];
        Rows.Entrance entrance = rows.first();
        long bytes = 0;
        for (int row = 0; row < graphs.length; row++) {
            Rows.Crossing crossing = rows.cross(entrance);
            graphs[row] = crossing.graph();
            entrance = crossing.next();
            bytes += (long) Double.BYTES * graphs[row].entries();
            if (!rows.areKept() || bytes > rows.spareBytes()) {
                throw budget.exceeded();
            }
        }
        Ways ways = new Ways(rows);
        finishing = new double[graphs.length][];
        double[] leaving = Ways.atEnd(graphs[graphs.length - 1]);
        for (int row = graphs.length - 1; row >= 0; row--) {
            ways.finish(graphs[row], leaving, false);
            finishing[row] = ways.firstEntries(graphs[row].entries());
            leaving = ways.firstEntries(graphs[row].enteringEntries());
        }
        firstEntry = rows.stock.firstEntry();
        if (Double.isInfinite(finishing[0][firstEntry])) {
            throw budget.exceeded();
        }
    }

    /**
     * Nothing if the tables would take more than this work, or the memory that goes with it. Throws a {@link
     * RuleViolationException} if there is no layout.
     */
    static Optional<UniformFleets> of(Puzzle puzzle, long work) {
        if (puzzle.isPlainlyImpossible()) {
            throw puzzle.refusal();
        }
        UniformFleets fleets;
        try {
            fleets = new UniformFleets(puzzle, new Budget(work));
        } catch (GaveUpException tooCostly) {
            return Optional.empty();
        }
        if (fleets.finishing[0][fleets.firstEntry] == 0) {
            throw puzzle.refusal();
        }
        return Optional.of(fleets);
    }

    Fleet draw(SplitMix64 random) {
        return Muster.fleetOf(puzzle, drawSpots(random), random);
    }

    private int[] drawSpots(SplitMix64 random) {
        Ints layout = new Ints();
        int entry = firstEntry;
        for (int row = 0; row < graphs.length; row++) {
            RowGraph graph = graphs[row];
            while (entry < graph.firstLeavingEntry()) {
                Fork fork = new Fork(finishing[row], entry, random);
                graph.followEdgesOf(graph.nodeOf(entry), fork);
                entry = fork.chosenEntry;
                if (fork.chosenSpot != RowGraph.NOTHING) {
                    layout.add(fork.chosenSpot);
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
        private int chosenSpot;

        Fork(double[] finishing, int entry, SplitMix64 random) {
            this.finishing = finishing;
            this.entry = entry;
            double ways = finishing[entry];
            waysToSkip = ways < 0x1p53 ? (double) random.below((long) ways) : ways * random.nextDouble();
        }

        @Override
        public void carry(int spot, int from, int to, int length) {
            int next = to + entry - from;
            if (entry >= from && entry < from + length && waysToSkip >= 0 && finishing[next] > 0) {
                chosenEntry = next;
                chosenSpot = spot;
                waysToSkip -= finishing[next];
            }
        }
    }
}
