package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses the cheapest way to answer each question about a problem, and shares a limit among the ways that it tries. */
public final class Analyser {
    /** A sweep cannot be priced beforehand, so it gets a part of an enumeration's price to show that it is faster. */
    private static final int TRIAL_SHARE = 4;

    private static final long WORK_FOR_ONE_FLEET = 500_000;
    private static final long WORK_PER_PIECE = 20_000;
    /** Most positions have far more, and the time spent on listing theirs is lost. */
    private static final int MOST_LISTED_LAYOUTS = 500;

    /** With less, there would be no time to list the candidates of a large board and find one layout. */
    private static final long LEAST_WORK = 100_000_000;

    private Analyser() {}

    /** The most that a question with this budget may spend. */
    public static WorkBudget limitFor(long work) {
        return new WorkBudget(2 * Math.min(Math.max(work, LEAST_WORK), Long.MAX_VALUE / 8));
    }

    public static FleetProblem problemOf(Evidence evidence, long work, WorkBudget limit) {
        return FleetProblem.of(evidence, Math.max(work, LEAST_WORK) / 2, limit);
    }

    public static BigInteger count(FleetProblem problem, long work, WorkBudget limit) {
        CountBudget budget = new CountBudget(work, limit);
        if (!problem.candidates().isComplete()) {
            throw budget.exceeded();
        }
        if (problem.isPlainlyImpossible()) {
            return BigInteger.ZERO;
        }
        Optional<EnumerationCounter> counter = EnumerationCounter.within(problem, budget);
        try {
            return RowSweep.count(problem, budgetBeside(counter, budget));
        } catch (GaveUpException tooCostly) {
            if (counter.isPresent()) {
                limit.spend(counter.get().cost());
                return counter.get().count();
            }
            if (isRefuted(problem, budget)) {
                return BigInteger.ZERO;
            }
            throw tooCostly;
        }
    }

    private static boolean isRefuted(FleetProblem problem, CountBudget budget) {
        try {
            new StartFinder(problem, budget.work() / 16, budget.limit()).next(new SplitMix64(0));
            return false;
        } catch (RuleViolationException noLayout) {
            return true;
        } catch (GaveUpException undecided) {
            return false;
        }
    }

    public static Odds odds(FleetProblem problem, long work, WorkBudget limit) {
        if (problem.isPlainlyImpossible()) {
            throw problem.refusal();
        }
        CountBudget budget = new CountBudget(work, limit);
        if (!problem.candidates().isComplete()) {
            return OddsSampler.odds(problem, budget);
        }
        Optional<EnumerationCounter> counter = EnumerationCounter.within(problem, budget);
        try {
            return RowSweep.odds(problem, budgetBeside(counter, budget));
        } catch (GaveUpException tooCostly) {
            counter.ifPresent(listing -> limit.spend(listing.cost()));
            return counter.isPresent() ? counter.get().odds() : OddsSampler.odds(problem, budget);
        }
    }

    private static CountBudget budgetBeside(Optional<EnumerationCounter> counter, CountBudget budget) {
        return counter.map(other ->
                        new CountBudget(other.cost() / TRIAL_SHARE, budget.bytes() - other.bytes(), budget.limit()))
                .orElse(budget)
                .atMost(budget.limit().left() / 3 * 2);
    }

    /** One fleet that could have given the answers: uniform where few layouts are left, and nearly so elsewhere. */
    public static Fleet sampleFleet(FleetProblem problem, long seed, long work, WorkBudget limit) {
        SplitMix64 random = new SplitMix64(seed);
        if (problem.isPlainlyImpossible()) {
            throw problem.refusal();
        }
        FleetSearch search = new FleetSearch(problem);
        List<int[]> few = new ArrayList<>();
        FleetSearch.Verdict another = search.findLayout(WORK_FOR_ONE_FLEET, () -> {
            few.add(search.layout());
            return few.size() > MOST_LISTED_LAYOUTS;
        });
        limit.spend(search.work());
        if (another == FleetSearch.Verdict.IMPOSSIBLE) {
            if (few.isEmpty()) {
                throw problem.refusal();
            }
            return FleetMapper.fleetOf(problem, few.get(random.below(few.size())), random);
        }
        MarkovChain chain = new MarkovChain(
                problem, new StartFinder(problem, work / 3, limit).first(random), random, limit.part(limit.left() / 2));
        OddsSampler.warmUp(chain, WORK_FOR_ONE_FLEET + WORK_PER_PIECE * problem.piecesLeft());
        return FleetMapper.fleetOf(problem, chain.fleet().layout(), random);
    }
}
