package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.PortableMath;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;

/**
 * The exact counter for any fleet on a narrow board. It visits the cells in order and merges all partial layouts that leave
 * the same cells ahead taken. A pass forward counts the ways to reach each of these frontiers, and a pass backward the ways
 * to finish; their products are the layouts with a piece on each candidate. Beyond its budget it throws a {@link GaveUpException}.
 */
final class RowSweep {
    private static final int PASSES_FOR_ODDS = 3;
    private static final int BITS_OF_DOUBLE = 53;

    /** A count passes through fewer than 2^26 additions in a row, and each costs it at most one part in 2^53. */
    private static final int TRUSTED_BITS = 26;

    // To put a candidate in order and to make its masks.
    private static final long WORK_PER_CANDIDATE = 100;
    private static final long WORK_PER_DECK = 40;

    private RowSweep() {}

    /** The layouts in all and with a ship in each cell, in floating point. */
    private static final class Weights {
        final double layouts;
        final Map<Decks, double[]> byCell;

        Weights(FleetProblem problem, BackwardPass pass) {
            layouts = pass.layouts();
            byCell = Decks.each(problem, pass::layoutsByCell);
        }
    }

    static BigInteger count(FleetProblem problem, CountBudget budget) {
        int bits = boundOnBits(problem);
        return Residues.count(
                new RowGraphs(orderOf(problem, budget, true), budget, Residues.passesFor(bits)), BigInteger.ZERO, bits);
    }

    /** It also gives up on a count that no double holds. */
    static Odds odds(FleetProblem problem, CountBudget budget) {
        SweepOrder order = orderOf(problem, budget, true);
        // An estimate may still be needed.
        RowGraphs rows = new RowGraphs(
                order,
                budget.atMost(budget.limit().left() / 4 * 3),
                PASSES_FOR_ODDS + Residues.passesFor(boundOnBits(problem)) - 1);
        Weights weights = new Weights(problem, new BackwardPass(rows, new Symmetry(problem), budget.work()));
        for (double withCell : Objects.requireNonNull(weights.byCell.get(Decks.ALL))) {
            if (!Double.isFinite(withCell + weights.layouts)) {
                throw budget.exceeded();
            }
        }
        return OddsTable.counted(problem, weights.byCell, everyDigitOf(weights.layouts, rows));
    }

    static SweepOrder orderOf(FleetProblem problem, CountBudget budget, boolean mayFold) {
        if (problem.constraints().stream().anyMatch(constraint -> SweepOrder.fieldBits(constraint) > Long.SIZE)) {
            throw budget.exceeded();
        }
        long plans = WORK_PER_CANDIDATE * problem.candidates().count()
                + WORK_PER_DECK * problem.candidates().decks();
        if (plans > budget.limit().left() / 3) {
            throw budget.exceeded();
        }
        budget.limit().spend(plans);
        return new SweepOrder(problem, mayFold);
    }

    private static BigInteger everyDigitOf(double layouts, RowGraphs rows) {
        int bits = Math.getExponent(layouts) + 1;
        if (bits <= BITS_OF_DOUBLE) {
            return BigInteger.valueOf((long) layouts);
        }
        int doubtful = bits - TRUSTED_BITS;
        long leadingBit = 1L << (BITS_OF_DOUBLE - 1);
        long mantissa = leadingBit | (Double.doubleToLongBits(layouts) & (leadingBit - 1));
        BigInteger least = BigInteger.valueOf(mantissa)
                .shiftLeft(bits - BITS_OF_DOUBLE)
                .subtract(BigInteger.ONE.shiftLeft(doubtful));
        return Residues.count(rows, least, doubtful + 1);
    }

    /** The length of the count if the pieces of each type chose their candidates and none could clash. */
    private static int boundOnBits(FleetProblem problem) {
        double logarithm = 0;
        for (int type = 0; type < problem.types().size(); type++) {
            for (int piece = 0; piece < problem.left(type); piece++) {
                logarithm += PortableMath.log((problem.candidates().countOf(type) - piece) / (piece + 1.0));
            }
        }
        return (int) (logarithm / PortableMath.log(2)) + 2;
    }
}
