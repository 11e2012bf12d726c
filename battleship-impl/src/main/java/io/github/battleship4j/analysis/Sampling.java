package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Estimates the odds from several chains with starts of their own. */
final class Sampling {
    private static final int FEWEST_CHAINS = 8;
    private static final int MOST_CHAINS = 32;
    private static final int FEWEST_ROUNDS = 8;
    private static final long SEED = 0;

    /** About four hundred rounds, after which a chain on a roomy board has long forgotten its start. */
    private static final long CHAIN_WORK_PER_PIECE = 200_000;

    private static final long USUAL_WORK = 400_000_000;
    private static final long MOST_WORK = 1L << 40;

    private Sampling() {}

    static Odds odds(Puzzle puzzle, Budget budget) {
        long chainWork = CHAIN_WORK_PER_PIECE * Math.max(puzzle.piecesLeft(), 1);
        // Samples gain accuracy slowly, so they take a small share of a large budget unless the fleet is large too.
        long wanted = Math.max(Math.max(USUAL_WORK, MOST_CHAINS * chainWork), budget.work() / 64);
        long work = Math.min(Math.min(wanted, budget.work() / 2), MOST_WORK);
        long chains = Math.max(Math.min(work / chainWork, MOST_CHAINS), FEWEST_CHAINS);

        SplitMix64 random = new SplitMix64(SEED);
        Starts starts = new Starts(puzzle, budget.work() / 3);
        Symmetry symmetry = new Symmetry(puzzle);
        List<double[]> shares = new ArrayList<>();
        long samples = 0;
        Optional<int[]> start = Optional.of(starts.first(random));
        while (start.isPresent()) {
            Chain chain = new Chain(puzzle, start.get(), random);
            // The first quarter is thrown away. It also sets the length of the rest, which so cannot depend on its
            // luck.
            long rounds = 3 * warmUp(chain, work / chains / 4);
            shares.add(symmetry.averaged(sharesOf(chain, rounds)));
            samples += rounds;
            start = shares.size() < chains ? starts.next(random) : Optional.empty();
        }
        return Estimate.of(puzzle, shares, (double) FEWEST_ROUNDS / samples);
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
}
