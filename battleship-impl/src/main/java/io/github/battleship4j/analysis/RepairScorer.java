package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;

/**
 * Judges the moves of a {@link RepairSearch}. What has had to be put right again and again counts for more, so that the search does
 * not go round in circles. The lists that it returns last until its next call.
 */
final class RepairScorer {
    private static final int VICTIMS_COMPARED = 12;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final PartialFleet fleet;
    private final SplitMix64 random;
    private final int[] urgency;
    private final int[] evictions;
    /** How often a piece of each type found no free candidate. Such types are used first and evicted last. */
    private final int[] refusals;

    /** While a move is being judged, how it would change what each constraint lacks. */
    private final int[] freed;

    private final IntList inTheWay = new IntList();
    private final IntList served = new IntList();

    RepairScorer(PartialFleet fleet, SplitMix64 random) {
        this.fleet = fleet;
        this.random = random;
        problem = fleet.problem();
        candidates = problem.candidates();
        urgency = new int[problem.constraints().size()];
        Arrays.fill(urgency, 1);
        evictions = new int[fleet.pieces()];
        refusals = new int[problem.types().size()];
        freed = new int[urgency.length];
    }

    void noteUnmet(int constraint) {
        urgency[constraint]++;
    }

    void noteEvicted(int piece) {
        evictions[piece]++;
    }

    void noteRefused(int type) {
        refusals[type]++;
    }

    int urgencyOf(int constraint) {
        return urgency[constraint];
    }

    /** What a piece on this candidate would serve, less what those evicted for it serve now, with some noise. */
    double profitOf(int candidate, int victim) {
        findInTheWay(candidate, victim);
        double profit = 2 * random.nextDouble() + worthOf(candidates.type(candidate));
        for (int index = 0; index < inTheWay.size(); index++) {
            profit -= lossOf(inTheWay.get(index));
            noteFreed(fleet.candidateOf(inTheWay.get(index)), 1);
        }
        noteFreed(candidate, -1);
        profit += serviceOf(candidate) - 2 * surplusOf(candidate);
        noteFreed(candidate, 1);
        for (int index = 0; index < inTheWay.size(); index++) {
            noteFreed(fleet.candidateOf(inTheWay.get(index)), -1);
        }
        return profit;
    }

    private double lossOf(int piece) {
        return worthOf(fleet.typeOf(piece)) + Math.sqrt(evictions[piece]) + serviceOf(fleet.candidateOf(piece));
    }

    private double worthOf(int type) {
        return 1 + Math.sqrt(refusals[type] / (double) problem.left(type));
    }

    /** The constraints that a piece on this candidate serves, each once for every mark, ascending. */
    IntList servedBy(int candidate) {
        served.clear();
        for (int mark = 0; mark < candidates.markCount(candidate); mark++) {
            served.add(problem.constraintOf(candidates.mark(candidate, mark)));
        }
        fleet.spend(10 + 3 * served.size());
        return served;
    }

    private long serviceOf(int candidate) {
        IntList constraints = servedBy(candidate);
        long service = 0;
        for (int index = 0; index < constraints.size(); index++) {
            service += urgency[constraints.get(index)];
        }
        return service;
    }

    private void noteFreed(int candidate, int change) {
        IntList constraints = servedBy(candidate);
        for (int index = 0; index < constraints.size(); index++) {
            freed[constraints.get(index)] += change;
        }
    }

    /** The marks by which constraints would be exceeded, each by its urgency. */
    private long surplusOf(int candidate) {
        long surplus = 0;
        IntList constraints = servedBy(candidate);
        for (int index = 0; index < constraints.size(); index++) {
            int constraint = constraints.get(index);
            if (index == 0 || constraints.get(index - 1) != constraint) {
                surplus += (long) urgency[constraint] * Math.max(-fleet.room(constraint) - freed[constraint], 0);
            }
        }
        return surplus;
    }

    /** The pieces to evict. The victim is to give up its own place for the candidate, unless a piece of its type must move anyway. */
    IntList findInTheWay(int candidate, int victim) {
        inTheWay.clear();
        addPiecesAt(candidates.corner(candidate), candidates.stencil(candidate).decks(), true);
        addPiecesAt(candidates.corner(candidate), candidates.stencil(candidate).halo(), false);
        boolean needsVictim = victim != PartialFleet.NONE;
        for (int index = 0; index < inTheWay.size(); index++) {
            needsVictim &= fleet.typeOf(inTheWay.get(index)) != candidates.type(candidate);
        }
        if (needsVictim) {
            inTheWay.add(victim);
        }
        return inTheWay;
    }

    private void addPiecesAt(int corner, int[] steps, boolean covers) {
        fleet.spend(10 + 2 * steps.length);
        for (int step : steps) {
            int piece = fleet.pieceAt(corner + step);
            if (piece != PartialFleet.NONE
                    && (covers || !problem.types().get(fleet.typeOf(piece)).mayTouch())) {
                inTheWay.addIfAbsent(piece);
            }
        }
    }

    int cheapestInExceededConstraints(int candidate) {
        noteFreed(candidate, -1);
        inTheWay.clear();
        for (int constraint : servedBy(candidate).toArray()) {
            if (fleet.room(constraint) + freed[constraint] < 0) {
                fleet.addServersOf(constraint, inTheWay);
            }
        }
        noteFreed(candidate, 1);
        int cheapest = inTheWay.get(random.below(inTheWay.size()));
        for (int index = 0; index < inTheWay.size(); index++) {
            cheapest = lossOf(inTheWay.get(index)) < lossOf(cheapest) ? inTheWay.get(index) : cheapest;
        }
        return cheapest;
    }

    int leastUsefulOf(int type) {
        int least = fleet.firstOf(type) + random.below(problem.left(type));
        for (int tries = Math.min(2 * (problem.left(type) - 1), VICTIMS_COMPARED); tries > 0; tries--) {
            int other = fleet.firstOf(type) + random.below(problem.left(type));
            least = lossOf(other) < lossOf(least) ? other : least;
        }
        return least;
    }
}
