package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import java.util.Arrays;

/**
 * The tables of one row in floating point. They hold first the ways to reach each entry, and then, in their place, the ways
 * to finish from it. Only positive numbers are added and multiplied, so a count below 2^53 is exact, and a larger one loses
 * only its last digits.
 */
@Mutable
final class CountTables {
    private final double[] tables;
    private final double[] layoutsWith;
    private final Forward forward = new Forward();
    private final Backward backward = new Backward();
    /** The ways to reach the node in hand, while its table is filled with the ways to finish. */
    private final double[] reaching;

    private int reachingAt;
    private boolean weighs;

    CountTables(RowGraphs rows) {
        tables = new double[rows.mostEntries()];
        layoutsWith = new double[rows.order.problem.candidates().count() + 1];
        reaching = new double[Math.min(tables.length, rows.remaining.blocks * rows.remaining.blockSize)];
    }

    /** The ways to reach the one frontier before the first row. */
    static double[] atStart(RemainingShipsIndex remaining) {
        double[] ways = new double[remaining.blockSize];
        ways[remaining.firstEntry()] = 1;
        return ways;
    }

    /** The ways to finish from what leaves the last row. */
    static double[] atEnd(RowGraph lastRow) {
        double[] ways = new double[lastRow.leavingEntries()];
        if (lastRow.leavesWithAllPlaced()) {
            ways[0] = 1;
        }
        return ways;
    }

    /** Sets the tables that enter a row. */
    void enter(double[] entering) {
        System.arraycopy(entering, 0, tables, 0, entering.length);
    }

    double[] firstEntries(int count) {
        return Arrays.copyOf(tables, count);
    }

    /** From the ways to enter a row, finds the ways to reach all of it. */
    void reach(RowGraph row) {
        Arrays.fill(tables, row.enteringEntries(), row.entries(), 0);
        for (int node = 0; node < row.firstLeavingNode(); node++) {
            row.followEdgesOf(node, forward);
        }
    }

    /** From the ways to enter a row, finds the ways to enter the next. */
    void cross(RowGraph row) {
        reach(row);
        System.arraycopy(tables, row.firstLeavingEntry(), tables, 0, row.leavingEntries());
    }

    /** From the ways to finish on leaving a row, finds those from all of it. After {@link #reach} it can weigh its candidates. */
    void finish(RowGraph row, double[] leaving, boolean weigh) {
        weighs = weigh;
        System.arraycopy(leaving, 0, tables, row.firstLeavingEntry(), leaving.length);
        for (int node = row.firstLeavingNode() - 1; node >= 0; node--) {
            finishFrom(row, node);
        }
    }

    private void finishFrom(RowGraph row, int node) {
        reachingAt = row.tableOf(node);
        int end = row.tableOf(node + 1);
        if (weighs) {
            System.arraycopy(tables, reachingAt, reaching, 0, end - reachingAt);
        }
        Arrays.fill(tables, reachingAt, end, 0);
        row.followEdgesOf(node, backward);
    }

    double layoutsWith(int candidate) {
        return layoutsWith[candidate + 1];
    }

    private void add(int from, int to, int length) {
        for (int entry = 0; entry < length; entry++) {
            tables[to + entry] += tables[from + entry];
        }
    }

    private final class Forward implements RowGraph.Flow {
        @Override
        public void carry(int candidate, int from, int to, int length) {
            add(from, to, length);
        }
    }

    private final class Backward implements RowGraph.Flow {
        @Override
        public void carry(int candidate, int from, int to, int length) {
            if (!weighs || candidate == RowGraph.NOTHING) {
                add(to, from, length);
                return;
            }
            double layouts = 0;
            int reached = from - reachingAt;
            for (int entry = 0; entry < length; entry++) {
                double finishing = tables[to + entry];
                tables[from + entry] += finishing;
                layouts += reaching[reached + entry] * finishing;
            }
            layoutsWith[candidate + 1] += layouts;
        }
    }
}
