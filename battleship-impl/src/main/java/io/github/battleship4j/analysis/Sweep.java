package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.grid.Scratch;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The exact counter for any fleet on a narrow board. It visits the cells in order and merges all partial layouts that leave
 * the same cells ahead taken. A pass forward counts the ways to reach each of these frontiers, and a pass backward the ways
 * to finish; their products are the layouts with a piece on each spot.
 */
@Scratch
final class Sweep {
    private static final double EXACT_BELOW = 0x1p53;
    private static final int PASSES_FOR_ODDS = 3;
    private static final int WIDEST_GAP = 4;

    private final Puzzle puzzle;
    private final Budget budget;
    private final RowBuilder builder;
    private final Symmetry symmetry;
    private final int rows;
    /** The spots that start in later rows cover only cells that symmetry accounts for. */
    private final int weighedRows;

    // What memory allows is kept from the pass forward; the rest is worked out again from the nearest checkpoint.
    private final @Nullable RowGraph[] graphs;
    private final @Nullable Checkpoint[] checkpoints;
    private int gap = 1;

    /** All that the rows before one hand on to it. */
    private static final class Checkpoint {
        final long[] frontiers;
        final double[] ways;

        Checkpoint(long[] frontiers, double[] ways) {
            this.frontiers = frontiers;
            this.ways = ways;
        }
    }

    private Sweep(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        builder = new RowBuilder(puzzle, budget, PASSES_FOR_ODDS + Residues.passesFor(bitsOfCount(puzzle)) - 1, 2);
        symmetry = new Symmetry(puzzle);
        rows = builder.course.rows;
        weighedRows = symmetry.hasHalfTurn() ? (rows + 1) / 2 : rows;
        graphs = new RowGraph[rows];
        checkpoints = new Checkpoint[rows];
    }

    /** Throws a {@link GaveUpException} beyond the budget. */
    static BigInteger count(Puzzle puzzle, Budget budget) {
        int bits = bitsOfCount(puzzle);
        RowBuilder builder = new RowBuilder(puzzle, budget, Residues.passesFor(bits), 1);
        if ((long) Residues.passesFor(bits) * builder.stock.blockSize * Long.BYTES > budget.bytes()) {
            throw budget.exceeded();
        }
        Residues residues = new Residues(bits, builder.stock);
        long[] frontiers = builder.beforeFirstRow();
        for (int row = 0; row < builder.course.rows; row++) {
            RowGraph graph = builder.build(row, frontiers);
            if (residues.bytesAfter(graph) > builder.spareBytes()) {
                throw budget.exceeded();
            }
            residues.cross(graph);
            frontiers = builder.leaving();
        }
        return residues.count();
    }

    /** Throws a {@link GaveUpException} beyond the budget, and for a count that no double holds. */
    static Odds odds(Puzzle puzzle, Budget budget) {
        double[] covering = new double[puzzle.sea.size()];
        Sweep sweep = new Sweep(puzzle, budget);
        double layouts = sweep.weigh(covering);
        for (double withCell : covering) {
            if (!Double.isFinite(withCell + layouts)) {
                throw budget.exceeded();
            }
        }
        BigInteger count = layouts < EXACT_BELOW ? BigInteger.valueOf((long) layouts) : sweep.recount(layouts);
        return Chances.counted(puzzle, sweep.symmetry.averaged(covering), count);
    }

    /** A bound on the count's length: the pieces of each kind choose their spots as if none could clash. */
    private static int bitsOfCount(Puzzle puzzle) {
        double logarithm = 0;
        for (int kind = 0; kind < puzzle.left.length; kind++) {
            for (int piece = 0; piece < puzzle.left[kind]; piece++) {
                logarithm += StrictMath.log((puzzle.spots.countOf(kind) - piece) / (piece + 1.0));
            }
        }
        return (int) (logarithm / StrictMath.log(2)) + 2;
    }

    /** Fills in the layouts with a ship in each cell, and returns those in all. */
    private double weigh(double[] covering) {
        Ways ways = new Ways(puzzle.spots);
        Checkpoint reached = new Checkpoint(builder.beforeFirstRow(), Ways.atStart(builder.stock));
        for (int row = 0; row < rows; row++) {
            checkpoints[row] = reached;
            RowGraph graph = builder.build(row, reached.frontiers);
            graphs[row] = graph;
            makeRoom(graph);
            reached = after(row, graph, reached, ways);
        }
        double[] finishing = {};
        for (int row = rows - 1; row >= 0; row--) {
            RowGraph graph = graphs[row];
            if (graph == null || row < weighedRows) {
                reached = checkpointAt(row, ways);
                graph = graph == null ? builder.build(row, reached.frontiers) : graph;
            }
            if (row < weighedRows) {
                ways.reach(graph, reached.ways);
            }
            finishing = ways.finish(graph, row == rows - 1 ? Ways.atEnd(graph) : finishing, row < weighedRows);
            checkpoints[row] = null;
        }
        spreadOverCells(ways, covering);
        return finishing[finishing.length - 1];
    }

    /** Only straight after the row has been built. */
    private Checkpoint after(int row, RowGraph graph, Checkpoint before, Ways ways) {
        if (row + 1 >= weighedRows) {
            return new Checkpoint(builder.leaving(), new double[0]);
        }
        ways.reach(graph, before.ways);
        return new Checkpoint(builder.leaving(), ways.leaving(graph));
    }

    private Checkpoint checkpointAt(int row, Ways ways) {
        Checkpoint kept = checkpoints[row];
        if (kept != null) {
            return kept;
        }
        Checkpoint before = checkpointAt(row - 1, ways);
        return after(row - 1, builder.build(row - 1, before.frontiers), before, ways);
    }

    /** Gives up the latest graphs first, and then every other checkpoint. */
    private void makeRoom(RowGraph inHand) {
        long handedOn = 3L * Double.BYTES * inHand.enteringEntries();
        int row = rows;
        while (bytesKept() + handedOn > builder.spareBytes()) {
            if (row > 0) {
                graphs[--row] = null;
            } else if (gap < WIDEST_GAP) {
                gap *= 2;
            } else {
                throw budget.exceeded();
            }
            for (int other = 0; other < rows; other++) {
                checkpoints[other] = other % gap == 0 ? checkpoints[other] : null;
            }
        }
    }

    private long bytesKept() {
        long bytes = 0;
        for (int row = 0; row < rows; row++) {
            RowGraph graph = graphs[row];
            Checkpoint checkpoint = checkpoints[row];
            bytes += graph == null ? 0 : graph.bytes();
            bytes += checkpoint == null ? 0 : 8L * checkpoint.frontiers.length + 8L * checkpoint.ways.length;
        }
        return bytes;
    }

    private void spreadOverCells(Ways ways, double[] covering) {
        for (int spot = 0; spot < puzzle.spots.count(); spot++) {
            puzzle.addToDecks(covering, spot, ways.layoutsWith(spot));
        }
        for (int cell = 0; cell < covering.length; cell++) {
            if (builder.course.placeOf(cell) >= weighedRows * builder.course.width) {
                covering[cell] = covering[symmetry.halfTurnOf(cell)];
            }
        }
    }

    /** The exact number of layouts, where the doubles could give only its first digits. */
    private BigInteger recount(double roughly) {
        Residues residues = new Residues(Math.getExponent(roughly) + 2, builder.stock);
        boolean allKept = !Arrays.asList(graphs).contains(null);
        long[] frontiers = builder.beforeFirstRow();
        for (int row = 0; row < rows; row++) {
            RowGraph graph = graphs[row];
            if (!allKept || graph == null) {
                graph = builder.build(row, frontiers);
                frontiers = builder.leaving();
            }
            residues.cross(graph);
        }
        return residues.count();
    }
}
