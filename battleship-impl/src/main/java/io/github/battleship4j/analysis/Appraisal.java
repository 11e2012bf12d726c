package io.github.battleship4j.analysis;

import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;

/**
 * Judges the moves of a {@link Repair}. What has had to be put right again and again counts for more, so that the search does
 * not go round in circles. The lists that it returns last until its next call.
 */
final class Appraisal {
    private static final int VICTIMS_COMPARED = 12;

    private final Puzzle puzzle;
    private final Spots spots;
    private final Draft draft;
    private final SplitMix64 random;
    private final int[] urgency;
    private final int[] evictions;
    /** How often a piece of each kind found no free spot. Such kinds are used first and evicted last. */
    private final int[] refusals;

    /** While a move is being judged, how it would change what each demand lacks. */
    private final int[] freed;

    private final Ints inTheWay = new Ints();
    private final Ints served = new Ints();

    Appraisal(Draft draft, SplitMix64 random) {
        this.draft = draft;
        this.random = random;
        puzzle = draft.puzzle;
        spots = puzzle.spots;
        urgency = new int[puzzle.demands.length];
        Arrays.fill(urgency, 1);
        evictions = new int[draft.pieces()];
        refusals = new int[puzzle.left.length];
        freed = new int[urgency.length];
    }

    void noteUnmet(int demand) {
        urgency[demand]++;
    }

    void noteEvicted(int piece) {
        evictions[piece]++;
    }

    void noteRefused(int kind) {
        refusals[kind]++;
    }

    int urgencyOf(int demand) {
        return urgency[demand];
    }

    /** What a piece on this spot would serve, less what those evicted for it serve now, with some noise. */
    double profitOf(int spot, int victim) {
        findInTheWay(spot, victim);
        double profit = 2 * random.nextDouble() + worthOf(spots.kind(spot));
        for (int index = 0; index < inTheWay.size(); index++) {
            profit -= lossOf(inTheWay.get(index));
            noteFreed(draft.spotOf(inTheWay.get(index)), 1);
        }
        noteFreed(spot, -1);
        profit += serviceOf(spot) - 2 * surplusOf(spot);
        noteFreed(spot, 1);
        for (int index = 0; index < inTheWay.size(); index++) {
            noteFreed(draft.spotOf(inTheWay.get(index)), -1);
        }
        return profit;
    }

    private double lossOf(int piece) {
        return worthOf(draft.kindOf(piece)) + Math.sqrt(evictions[piece]) + serviceOf(draft.spotOf(piece));
    }

    private double worthOf(int kind) {
        return 1 + Math.sqrt(refusals[kind] / (double) puzzle.left[kind]);
    }

    /** The demands that a piece on this spot serves, each once for every deck. */
    Ints servedBy(int spot) {
        Pose pose = spots.pose(spot);
        served.clear();
        for (int deck = 0; deck < pose.decks.length && !pose.isMine; deck++) {
            for (int demand : puzzle.demandsAt[spots.corner(spot) + pose.decks[deck]]) {
                served.add(demand);
            }
        }
        draft.spend(10 + 2 * pose.decks.length + 3 * served.size());
        return served;
    }

    private long serviceOf(int spot) {
        Ints demands = servedBy(spot);
        long service = 0;
        for (int index = 0; index < demands.size(); index++) {
            service += urgency[demands.get(index)];
        }
        return service;
    }

    private void noteFreed(int spot, int change) {
        if (puzzle.hasScans) {
            Ints demands = servedBy(spot);
            for (int index = 0; index < demands.size(); index++) {
                freed[demands.get(index)] += change;
            }
        }
    }

    /** The decks by which scans would count too many, each by its urgency. */
    private long surplusOf(int spot) {
        long surplus = 0;
        if (puzzle.hasScans) {
            Ints demands = servedBy(spot);
            demands.sort();
            for (int index = 0; index < demands.size(); index++) {
                int demand = demands.get(index);
                if (index == 0 || demands.get(index - 1) != demand) {
                    surplus += (long) urgency[demand] * Math.max(-draft.lacking(demand) - freed[demand], 0);
                }
            }
        }
        return surplus;
    }

    /** The pieces to evict. The victim is to give up its own place for the spot, unless a piece of its kind must move anyway. */
    Ints findInTheWay(int spot, int victim) {
        inTheWay.clear();
        addPiecesAt(spots.corner(spot), spots.pose(spot).decks);
        addPiecesAt(spots.corner(spot), spots.pose(spot).halo);
        boolean needsVictim = victim != Draft.NONE;
        for (int index = 0; index < inTheWay.size(); index++) {
            needsVictim &= draft.kindOf(inTheWay.get(index)) != spots.kind(spot);
        }
        if (needsVictim) {
            inTheWay.add(victim);
        }
        return inTheWay;
    }

    private void addPiecesAt(int corner, int[] steps) {
        draft.spend(10 + 2 * steps.length);
        for (int step : steps) {
            if (draft.pieceAt(corner + step) != Draft.NONE) {
                inTheWay.addIfAbsent(draft.pieceAt(corner + step));
            }
        }
    }

    int cheapestInOverfullScans(int spot) {
        noteFreed(spot, -1);
        inTheWay.clear();
        for (int demand : servedBy(spot).toArray()) {
            if (draft.lacking(demand) + freed[demand] < 0) {
                draft.addServersOf(demand, inTheWay);
            }
        }
        noteFreed(spot, 1);
        int cheapest = inTheWay.get(random.below(inTheWay.size()));
        for (int index = 0; index < inTheWay.size(); index++) {
            cheapest = lossOf(inTheWay.get(index)) < lossOf(cheapest) ? inTheWay.get(index) : cheapest;
        }
        return cheapest;
    }

    int leastUsefulOf(int kind) {
        int least = draft.firstOf(kind) + random.below(puzzle.left[kind]);
        for (int tries = Math.min(2 * (puzzle.left[kind] - 1), VICTIMS_COMPARED); tries > 0; tries--) {
            int other = draft.firstOf(kind) + random.below(puzzle.left[kind]);
            least = lossOf(other) < lossOf(least) ? other : least;
        }
        return least;
    }
}
