package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.Mutable;

/**
 * Finds how many layouts have a ship in each cell. That takes the rows from last to first, each with the ways to reach it.
 * Where memory cannot hold those for all rows, it keeps a few checkpoints and goes forward from them again, by Griewank's
 * binomial schedule.
 */
@Mutable
final class BackwardPass {
    private final RowGraphs rows;
    private final Symmetry symmetry;
    /** The candidates that start in later rows cover only cells that symmetry accounts for. */
    private final int weighedRows;

    private final CountTables ways;
    /** The ways to finish on entering the row that was weighed last. */
    private double[] finishing = {};

    /** Throws a {@link GaveUpException} if going forward again and again would take more than this work. */
    BackwardPass(RowGraphs rows, Symmetry symmetry, long work) {
        this.rows = rows;
        this.symmetry = symmetry;
        weighedRows = symmetry.hasHalfTurn() ? (rows.order.rows + 1) / 2 : rows.order.rows;
        // One entrance's worth goes to the ways to finish.
        int checkpoints = (int) Math.min(rows.spareBytes() / rows.entranceBytes() - 1, rows.order.rows);
        if (checkpoints < 0 || rows.work() / 4.0 * (3 + repeatsFor(weighedRows, checkpoints)) > work) {
            throw rows.exceeded();
        }
        ways = new CountTables(rows);
        weighUpTo(rows.order.rows, rows.first(), CountTables.atStart(rows.remaining), checkpoints);
    }

    double layouts() {
        return finishing[rows.remaining.firstEntry()];
    }

    double[] layoutsByCell(Decks decks) {
        FleetProblem problem = rows.order.problem;
        double[] covering = new double[problem.board().size()];
        for (int candidate = 0; candidate < problem.candidates().count(); candidate++) {
            decks.add(problem, covering, candidate, ways.layoutsWith(candidate));
        }
        for (int cell = 0; cell < covering.length; cell++) {
            if (rows.order.placeOf(cell) >= weighedRows * rows.order.width) {
                covering[cell] = covering[symmetry.halfTurnOf(cell)];
            }
        }
        return symmetry.averaged(covering);
    }

    /** How many rows can be weighed with so many more checkpoints, crossing none more often than so many times. */
    private static double rowsFor(int checkpoints, int repeats) {
        double count = 1;
        for (int repeat = 1; repeat <= repeats; repeat++) {
            count = count * (checkpoints + 1 + repeat) / repeat;
        }
        return count;
    }

    private static int repeatsFor(int count, int checkpoints) {
        int repeats = 0;
        while (rowsFor(checkpoints, repeats) < count) {
            repeats++;
        }
        return repeats;
    }

    /** Weighs the rows from a checkpoint up to, but not including, another row. */
    private void weighUpTo(int end, RowGraphs.Entrance start, double[] reaching, int checkpoints) {
        for (int rest = end; rest > start.row; ) {
            int count = rest - start.row;
            int later =
                    (int) Math.min(Math.max(count - 1, 1), rowsFor(checkpoints - 1, repeatsFor(count, checkpoints)));
            boolean needsWays = rest - later < weighedRows;
            ways.enter(reaching);
            RowGraphs.Entrance entrance = start;
            int entering = 0;
            while (entrance.row < rest - later) {
                RowGraphs.Crossing crossing = rows.cross(entrance);
                if (needsWays) {
                    ways.cross(crossing.graph());
                    entering = crossing.graph().leavingEntries();
                }
                entrance = crossing.next();
            }
            if (later == 1) {
                weigh(entrance);
            } else {
                weighUpTo(rest, entrance, ways.firstEntries(entering), checkpoints - 1);
            }
            rest -= later;
        }
    }

    private void weigh(RowGraphs.Entrance entrance) {
        RowGraph graph = rows.cross(entrance).graph();
        if (entrance.row < weighedRows) {
            ways.reach(graph);
        }
        ways.finish(
                graph,
                entrance.row == rows.order.rows - 1 ? CountTables.atEnd(graph) : finishing,
                entrance.row < weighedRows);
        // Let go of first, so that the old array and the new one never need room together.
        finishing = new double[0];
        finishing = ways.firstEntries(graph.enteringEntries());
    }
}
