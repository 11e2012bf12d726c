package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.FleetProblem;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Joins what several chains have seen. The error is taken from how far they disagree, so it also shows when they are slow to
 * forget where they began. A cell's variance over p(1 - p) is the weight that one independent sample has in it.
 */
final class Estimate {
    private static final double NOTHING_KNOWN = 0.5;

    /** Rounds that follow each other are much alike, so this many count as one sample at best. */
    private static final double ROUNDS_PER_SAMPLE = 8;

    private Estimate() {}

    /** From each chain's share of layouts with a deck in each cell, over so many rounds in all. */
    static OddsTable.Figures of(FleetProblem problem, Decks decks, List<double[]> shares, long rounds) {
        return of(decks.forced(problem), decks.possible(problem), shares, rounds);
    }

    /** The same, given the cells that must hold a deck and those that may. */
    static OddsTable.Figures of(BitSet proved, BitSet open, List<double[]> shares, long rounds) {
        double lightestSample = ROUNDS_PER_SAMPLE / rounds;
        open.andNot(proved);
        int[] uncertain = open.stream().toArray();
        double[] chances = new double[shares.get(0).length];
        proved.stream().forEach(cell -> chances[cell] = 1);
        double[] variances = new double[shares.get(0).length];
        double heaviestSample = shares.size() == 1 ? Double.POSITIVE_INFINITY : lightestSample;
        double allVariance = 0;
        double allSpread = Double.MIN_NORMAL;
        for (int cell : uncertain) {
            chances[cell] = meanOf(shares, cell);
            variances[cell] = varianceOfMean(shares, cell, chances[cell]);
            if (spreadOf(chances[cell]) > 0) {
                heaviestSample = Math.max(heaviestSample, variances[cell] / spreadOf(chances[cell]));
                allVariance += variances[cell];
                allSpread += spreadOf(chances[cell]);
            }
        }
        double[] errors = new double[shares.get(0).length];
        for (int cell : uncertain) {
            // A few chains can agree by luck, so a variance below what is usual here is only half believed.
            double usual = allVariance / allSpread * spreadOf(chances[cell]);
            double error = Math.sqrt(Math.max(variances[cell], (variances[cell] + usual) / 2));
            // Where all saw the cell empty, or all saw it covered, the next sample might not have.
            double unseen = heaviestSample - Math.min(chances[cell], 1 - chances[cell]);
            errors[cell] = Math.min(Math.max(error, unseen), NOTHING_KNOWN);
        }
        addEvenRound(chances, errors, uncertain, rounds);
        return new OddsTable.Figures(chances, errors);
    }

    /**
     * Adds one round in which the decks are spread evenly over the uncertain cells. So none of them has the chance 0 or 1,
     * and their sum stays. Every layout has that sum, so if it is no deck or all, the cells are certain after all.
     */
    private static void addEvenRound(double[] chances, double[] errors, int[] uncertain, long rounds) {
        long decks = Math.round(
                Arrays.stream(uncertain).mapToDouble(cell -> chances[cell]).sum());
        double even = (double) decks / uncertain.length;
        for (int cell : uncertain) {
            boolean isCertain = spreadOf(even) == 0;
            double shift = (even - chances[cell]) / (rounds + 1);
            chances[cell] = isCertain ? even : chances[cell] + shift;
            // Where the chains agree to the last digit, this round is all the error there is.
            errors[cell] = isCertain ? 0 : Math.max(errors[cell], Math.abs(shift));
        }
    }

    private static double spreadOf(double chance) {
        return chance * (1 - chance);
    }

    private static double meanOf(List<double[]> shares, int cell) {
        double sum = 0;
        for (double[] ofChain : shares) {
            sum += ofChain[cell];
        }
        return Math.min(sum / shares.size(), 1);
    }

    private static double varianceOfMean(List<double[]> shares, int cell, double mean) {
        double squares = 0;
        for (double[] ofChain : shares) {
            squares += (ofChain[cell] - mean) * (ofChain[cell] - mean);
        }
        return squares / Math.max(shares.size() - 1, 1) / shares.size();
    }
}
