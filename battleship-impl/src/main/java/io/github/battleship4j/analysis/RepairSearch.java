package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.Optional;

/**
 * Looks for some layout by meeting one open constraint or placing one piece at a time, and evicting whatever is in the way. It
 * proves nothing when it fails.
 */
final class RepairSearch {
    static final int MOST_SERVERS_COMPARED = 1000;

    private static final int GUESSES = 24;
    private static final int MOST_CANDIDATES_COMPARED = 100;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final PartialFleet fleet;
    private final SplitMix64 random;

    private final RepairScorer scorer;

    private final IntList[] waiting;
    private final IntList open = new IntList();

    RepairSearch(FleetProblem problem, SplitMix64 random) {
        this.problem = problem;
        this.random = random;

        candidates = problem.candidates();
        fleet = new PartialFleet(problem);
        scorer = new RepairScorer(fleet, random);

        waiting = new IntList[problem.types().size()];
        Arrays.setAll(waiting, type -> new IntList());
        for (int piece = 0; piece < fleet.pieces(); piece++) {
            waiting[fleet.typeOf(piece)].add(piece);
        }
        for (int constraint = 0; constraint < problem.constraints().size(); constraint++) {

            open.add(constraint);
        }
    }

    Optional<int[]> find(long work) {
        while (fleet.work() <= work) {
            if (open.size() > 0) {
                meet(open.take(random.below(open.size())));
            } else if (!placeLargestWaiting()) {
                return Optional.of(fleet.layout());
            }
        }
        return Optional.empty();
    }

    long work() {
        return fleet.work();
    }

    /** How often a constraint had to be met. After a failure, the most urgent ones are likely to be its cause. */
    int urgencyOf(int constraint) {
        return scorer.urgencyOf(constraint);
    }

    private void meet(int constraint) {
        if (fleet.lacking(constraint) <= 0) {
            return;
        }
        scorer.noteUnmet(constraint);
        int best = PartialFleet.NONE;
        int bestVictim = PartialFleet.NONE;
        double bestProfit = Double.NEGATIVE_INFINITY;
        boolean atRandom = random.below(50) == 0;
        int type = PartialFleet.NONE;
        int victim = PartialFleet.NONE;
        int[] servers = problem.servers(constraint);
        int stride = (servers.length - 1) / MOST_SERVERS_COMPARED + 1;
        for (int at = stride == 1 ? 0 : random.below(stride); at < servers.length; at += stride) {
            int candidate = servers[at];
            if (candidates.type(candidate) != type) {
                type = candidates.type(candidate);
                victim = waiting[type].size() > 0 ? PartialFleet.NONE : scorer.leastUsefulOf(type);
            }
            double profit = atRandom ? random.nextDouble() : scorer.profitOf(candidate, victim);
            if (profit > bestProfit) {
                best = candidate;
                bestVictim = victim;
                bestProfit = profit;
            }
        }
        force(best, bestVictim);
        open.add(constraint);
    }

    private boolean placeLargestWaiting() {
        for (int type = 0; type < waiting.length; type++) {
            if (waiting[type].size() > 0) {
                int candidate = guessFreeCandidate(type);
                force(candidate == PartialFleet.NONE ? leastHarmfulCandidate(type) : candidate, PartialFleet.NONE);
                return true;
            }
        }
        return false;
    }

    private int guessFreeCandidate(int type) {
        for (int guess = 0; guess < GUESSES; guess++) {
            int candidate = candidates.firstOf(type) + random.below(candidates.countOf(type));
            if (fleet.fits(candidate)) {
                return candidate;
            }
        }
        return PartialFleet.NONE;
    }

    private int leastHarmfulCandidate(int type) {
        int count = candidates.countOf(type);
        int best = PartialFleet.NONE;
        double bestProfit = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < Math.min(count, MOST_CANDIDATES_COMPARED); step++) {
            int candidate = candidates.firstOf(type) + random.below(count);
            if (fleet.fits(candidate)) {
                return candidate;
            }
            double profit = scorer.profitOf(candidate, PartialFleet.NONE);
            if (profit > bestProfit) {
                best = candidate;
                bestProfit = profit;
            }
        }
        scorer.noteRefused(type);
        return best;
    }

    private void force(int candidate, int victim) {
        IntList inTheWay = scorer.findInTheWay(candidate, victim);
        while (inTheWay.size() > 0) {
            evict(inTheWay.take(0));
        }
        while (!fleet.fits(candidate)) {
            evict(scorer.cheapestInExceededConstraints(candidate));
        }
        IntList ofType = waiting[candidates.type(candidate)];
        fleet.put(ofType.take(ofType.size() - 1), candidate);
    }

    private void evict(int piece) {
        IntList served = scorer.servedBy(fleet.candidateOf(piece));
        for (int index = 0; index < served.size(); index++) {
            open.add(served.get(index));
        }
        fleet.lift(piece);
        scorer.noteEvicted(piece);
        waiting[fleet.typeOf(piece)].add(piece);
    }
}
