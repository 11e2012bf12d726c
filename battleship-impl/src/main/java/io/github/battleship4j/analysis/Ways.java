package io.github.battleship4j.analysis;

import io.github.battleship4j.grid.Scratch;
import java.util.Arrays;

/**
 * The tables of one row in floating point: the ways to reach each entry, and the ways to finish from it. Only sums and
 * products of positive numbers are taken, so they are exact below 2^53 and lose nothing but last digits above.
 */
@Scratch
final class Ways {
    private final double[] layoutsWith;
    private double[] reaching = {};
    private double[] finishing = {};

    Ways(Spots spots) {
        layoutsWith = new double[spots.count() + 1];
    }

    /** The ways to reach the one frontier before the first row. */
    static double[] atStart(Stock stock) {
        double[] ways = new double[stock.blockSize];
        ways[ways.length - 1] = 1;
        return ways;
    }

    /** The ways to finish from what leaves the last row. */
    static double[] atEnd(RowGraph lastRow) {
        double[] ways = new double[lastRow.entries() - lastRow.firstLeavingEntry()];
        if (lastRow.leavesWithAllPlaced()) {
            ways[0] = 1;
        }
        return ways;
    }

    /** From the ways to enter a row, finds the ways to reach all of it. */
    void reach(RowGraph row, double[] entering) {
        if (reaching.length < row.entries()) {
            // Let go of first, so that the old array and the new one never need room together.
            reaching = new double[0];
            reaching = new double[row.entries()];
        }
        System.arraycopy(entering, 0, reaching, 0, entering.length);
        Arrays.fill(reaching, entering.length, row.entries(), 0);
        row.forward(this::carryForward);
    }

    double[] leaving(RowGraph row) {
        return Arrays.copyOfRange(reaching, row.firstLeavingEntry(), row.entries());
    }

    /**
     * From the ways to finish on leaving a row, returns those on entering it. If {@link #reach} has just been run on the
     * row, it can also weigh the spots that start there.
     */
    double[] finish(RowGraph row, double[] leaving, boolean weigh) {
        if (finishing.length < row.entries()) {
            finishing = new double[0];
            finishing = new double[row.entries()];
        }
        Arrays.fill(finishing, 0, row.firstLeavingEntry(), 0);
        System.arraycopy(leaving, 0, finishing, row.firstLeavingEntry(), leaving.length);
        row.backward(weigh ? this::carryBackAndWeigh : this::carryBack);
        return Arrays.copyOf(finishing, row.enteringEntries());
    }

    /** The ways to finish from every entry of the row that {@link #finish} was last run on. */
    double[] finishing(RowGraph row) {
        return Arrays.copyOf(finishing, row.entries());
    }

    double layoutsWith(int spot) {
        return layoutsWith[spot + 1];
    }

    private void carryForward(int spot, int from, int to, int length) {
        for (int entry = 0; entry < length; entry++) {
            reaching[to + entry] += reaching[from + entry];
        }
    }

    private void carryBack(int spot, int from, int to, int length) {
        for (int entry = 0; entry < length; entry++) {
            finishing[from + entry] += finishing[to + entry];
        }
    }

    private void carryBackAndWeigh(int spot, int from, int to, int length) {
        double layouts = 0;
        for (int entry = 0; entry < length; entry++) {
            finishing[from + entry] += finishing[to + entry];
            layouts += reaching[from + entry] * finishing[to + entry];
        }
        layoutsWith[spot + 1] += layouts;
    }
}
