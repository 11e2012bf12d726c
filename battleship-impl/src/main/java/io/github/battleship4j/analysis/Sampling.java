package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.grid.Dice;
import java.util.BitSet;

/**
 * Estimates the odds from many chains with starts of their own. The error is taken from how far the chains disagree, so it
 * also shows when they are slow to forget where they began.
 */
final class Sampling {
    private static final int CHAINS = 32;
    private static final int FEWEST_ROUNDS = 8;
    private static final long SEED = 0;

    private Sampling() {}

    static Odds odds(Puzzle puzzle, Budget budget) {
        Starts starts = new Starts(puzzle, 2 * budget.samplingWork());
        Symmetry symmetry = new Symmetry(puzzle);
        double[][] shares = new double[CHAINS][];
        long samples = 0;
        for (int number = 0; number < CHAINS; number++) {
            Dice dice = new Dice(Dice.derive(SEED, number));
            Chain chain = new Chain(puzzle, starts.next(dice), dice);
            // The first quarter is thrown away. It also sets the length of the rest, which so cannot depend on its
            // luck.
            long rounds = 3 * warmUp(chain, budget.samplingWork() / CHAINS / 4);
            shares[number] = symmetry.averaged(sharesOf(chain, rounds));
            samples += rounds;
        }
        return summed(puzzle, shares, samples);
    }

    /** Returns how many rounds the work allowed. */
    static long warmUp(Chain chain, long work) {
        long rounds = 0;
        while (rounds < FEWEST_ROUNDS
                || (chain.draft().work() < work && chain.draft().pieces() > 0)) {
            chain.round();
            rounds++;
        }
        return rounds;
    }

    private static double[] sharesOf(Chain chain, long rounds) {
        Draft draft = chain.draft();
        double[] shares = new double[draft.puzzle.sea.size()];
        for (long round = 0; round < rounds; round++) {
            chain.round();
            for (int piece = 0; piece < draft.pieces(); piece++) {
                draft.puzzle.addToDecks(shares, draft.spotOf(piece), 1);
            }
        }
        for (int cell = 0; cell < shares.length; cell++) {
            shares[cell] /= rounds;
        }
        return shares;
    }

    private static Odds summed(Puzzle puzzle, double[][] shares, long samples) {
        double[] chances = new double[puzzle.sea.size()];
        double[] errors = new double[puzzle.sea.size()];
        BitSet uncertain = puzzle.reachableCells();
        for (int cell = uncertain.nextSetBit(0); cell >= 0; cell = uncertain.nextSetBit(cell + 1)) {
            for (double[] ofChain : shares) {
                chances[cell] += ofChain[cell] / CHAINS;
            }
            double squares = 0;
            for (double[] ofChain : shares) {
                squares += (ofChain[cell] - chances[cell]) * (ofChain[cell] - chances[cell]);
            }
            // Chains that all agree, as on a cell that none has seen covered, have still proved nothing.
            errors[cell] = Math.max(Math.sqrt(squares / (CHAINS - 1) / CHAINS), (double) FEWEST_ROUNDS / samples);
        }
        return Chances.estimated(puzzle, chances, errors);
    }
}
