package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * The exact counter for any fleet on a narrow board. It visits the cells in order and merges all partial layouts that leave
 * the same cells ahead taken. A pass forward counts the ways to reach each of these frontiers, and a pass backward the ways
 * to finish; their products are the layouts with a piece on each spot. Beyond its budget it throws a {@link GaveUpException}.
 */
final class Sweep {
    private static final int PASSES_FOR_ODDS = 3;
    private static final int BITS_OF_DOUBLE = 53;

    /** A count passes through fewer than 2^26 additions in a row, and each costs it at most one part in 2^53. */
    private static final int TRUSTED_BITS = 26;

    private Sweep() {}

    /** The layouts in all and with a ship in each cell, in floating point. */
    private static final class Weights {
        final double layouts;
        final double[] byCell;

        Weights(Weighing weighing) {
            layouts = weighing.layouts();
            byCell = weighing.layoutsByCell();
        }
    }

    static BigInteger count(Puzzle puzzle, Budget budget) {
        int bits = boundOnBits(puzzle);
        return Residues.count(
                new Rows(new Course(puzzle, true), budget, Residues.passesFor(bits)), BigInteger.ZERO, bits);
    }

    /** It also gives up on a count that no double holds. */
    static Odds odds(Puzzle puzzle, Budget budget) {
        Rows rows = new Rows(
                new Course(puzzle, true), budget, PASSES_FOR_ODDS + Residues.passesFor(boundOnBits(puzzle)) - 1);
        Weights weights = new Weights(new Weighing(rows, new Symmetry(puzzle), budget.work()));
        for (double withCell : weights.byCell) {
            if (!Double.isFinite(withCell + weights.layouts)) {
                throw budget.exceeded();
            }
        }
        return Chances.counted(puzzle, weights.byCell, everyDigitOf(weights.layouts, rows));
    }

    private static BigInteger everyDigitOf(double layouts, Rows rows) {
        int bits = Math.getExponent(layouts) + 1;
        if (bits <= BITS_OF_DOUBLE) {
            return BigInteger.valueOf((long) layouts);
        }
        int doubtful = bits - TRUSTED_BITS;
        BigInteger least = new BigDecimal(layouts).toBigInteger().subtract(BigInteger.ONE.shiftLeft(doubtful));
        return Residues.count(rows, least, doubtful + 1);
    }

    /** The length of the count if the pieces of each kind chose their spots and none could clash. */
    private static int boundOnBits(Puzzle puzzle) {
        double logarithm = 0;
        for (int kind = 0; kind < puzzle.left.length; kind++) {
            for (int piece = 0; piece < puzzle.left[kind]; piece++) {
                logarithm += StrictMath.log((puzzle.spots.countOf(kind) - piece) / (piece + 1.0));
            }
        }
        return (int) (logarithm / StrictMath.log(2)) + 2;
    }
}
