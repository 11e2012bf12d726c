package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.util.SplitMix64;
import java.math.BigInteger;
import java.util.Optional;

/** Chooses the cheapest way to answer each question about a puzzle. */
public final class Solver {
    /** A sweep cannot be priced beforehand, so it gets a part of a listing's price to show that it is faster. */
    private static final int TRIAL_SHARE = 4;

    private static final long WORK_FOR_ONE_FLEET = 500_000;
    private static final long WORK_PER_PIECE = 20_000;

    private Solver() {}

    public static BigInteger count(Puzzle puzzle, long work) {
        if (puzzle.isPlainlyImpossible()) {
            return BigInteger.ZERO;
        }
        Budget budget = new Budget(work);
        Optional<Listing> listing = Listing.within(puzzle, budget);
        try {
            return Sweep.count(puzzle, budgetBeside(listing, budget));
        } catch (GaveUpException tooCostly) {
            if (listing.isPresent()) {
                return listing.get().count();
            }
            if (isRefuted(puzzle, budget)) {
                return BigInteger.ZERO;
            }
            throw tooCostly;
        }
    }

    private static boolean isRefuted(Puzzle puzzle, Budget budget) {
        try {
            new Starts(puzzle, budget.work() / 16).first(new SplitMix64(0));
            return false;
        } catch (RuleViolationException noLayout) {
            return true;
        } catch (GaveUpException undecided) {
            return false;
        }
    }

    public static Odds odds(Puzzle puzzle, long work) {
        if (puzzle.isPlainlyImpossible()) {
            throw puzzle.refusal();
        }
        Budget budget = new Budget(work);
        Optional<Listing> listing = Listing.within(puzzle, budget);
        try {
            return Sweep.odds(puzzle, budgetBeside(listing, budget));
        } catch (GaveUpException tooCostly) {
            return listing.isPresent() ? listing.get().odds() : Sampling.odds(puzzle, budget);
        }
    }

    private static Budget budgetBeside(Optional<Listing> listing, Budget budget) {
        return listing.isPresent() ? new Budget(listing.get().cost() / TRIAL_SHARE) : budget;
    }

    /** One fleet that could have given the answers: uniform where few layouts are left, and nearly so elsewhere. */
    public static Fleet sampleFleet(Puzzle puzzle, long seed, long work) {
        SplitMix64 random = new SplitMix64(seed);
        Optional<UniformFleets> few = UniformFleets.of(puzzle, WORK_FOR_ONE_FLEET);
        if (few.isPresent()) {
            return few.get().draw(random);
        }
        int[] start;
        try {
            start = new Starts(puzzle, work / 3).first(random);
        } catch (GaveUpException notFound) {
            return UniformFleets.of(puzzle, work / 16)
                    .orElseThrow(() -> notFound)
                    .draw(random);
        }
        Chain chain = new Chain(puzzle, start, random);
        Sampling.warmUp(chain, WORK_FOR_ONE_FLEET + WORK_PER_PIECE * puzzle.piecesLeft());
        return Muster.fleetOf(puzzle, chain.draft().layout(), random);
    }
}
