package io.github.battleship4j.analysis;

import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.grid.Scratch;
import java.util.Arrays;
import java.util.Optional;

/**
 * Looks for some layout by meeting one open demand or placing one piece at a time, and evicting whatever is in the way.
 * What has to be put right again and again grows more urgent, so the search does not go round in circles. It proves nothing
 * when it fails.
 */
@Scratch
final class Repair {
    private static final int GUESSES = 24;
    private static final int MOST_SPOTS_COMPARED = 100;
    private static final int VICTIMS_COMPARED = 12;

    private final Puzzle puzzle;
    private final Spots spots;
    private final Draft draft;
    private final Dice dice;
    private final boolean packs;
    private final boolean packsFromEnd;
    private final int[] urgency;
    private final int[] evictions;
    /** How often a piece of each kind found no free spot. Such kinds are used first and evicted last. */
    private final int[] refusals;

    private final int[] spotsPacked;
    private final Ints[] waiting;
    private final Ints open = new Ints();
    private final Ints inTheWay = new Ints();
    private final Ints served = new Ints();

    /** If it {@code packs}, pieces go side by side from a corner: biased, but it fills boards that chance cannot. */
    Repair(Puzzle puzzle, Dice dice, boolean packs) {
        this.puzzle = puzzle;
        this.dice = dice;
        this.packs = packs;
        packsFromEnd = dice.below(2) == 0;
        spots = puzzle.spots;
        draft = new Draft(puzzle);
        urgency = new int[puzzle.demands.length];
        evictions = new int[draft.pieces()];
        refusals = new int[puzzle.left.length];
        spotsPacked = new int[puzzle.left.length];
        waiting = new Ints[puzzle.left.length];
        Arrays.setAll(waiting, kind -> new Ints());
        for (int piece = 0; piece < draft.pieces(); piece++) {
            waiting[draft.kindOf(piece)].add(piece);
        }
        for (int demand = 0; demand < urgency.length; demand++) {
            urgency[demand] = 1;
            open.add(demand);
        }
    }

    Optional<int[]> find(long work) {
        while (draft.work() <= work) {
            if (open.size() > 0) {
                meet(open.take(dice.below(open.size())));
            } else if (!placeLargestWaiting()) {
                return Optional.of(draft.layout());
            }
        }
        return Optional.empty();
    }

    long work() {
        return draft.work();
    }

    /** How often a demand had to be met. After a failure, the most urgent ones are likely to be its cause. */
    int urgencyOf(int demand) {
        return urgency[demand];
    }

    private void meet(int demand) {
        if (draft.lacking(demand) == 0) {
            return;
        }
        urgency[demand]++;
        int best = Draft.NONE;
        int bestVictim = Draft.NONE;
        double bestProfit = Double.NEGATIVE_INFINITY;
        boolean atRandom = dice.below(50) == 0;
        int kind = Draft.NONE;
        int victim = Draft.NONE;
        for (int spot : puzzle.demands[demand].spots) {
            if (spots.kind(spot) != kind) {
                kind = spots.kind(spot);
                victim = waiting[kind].size() > 0 ? Draft.NONE : leastUsefulOf(kind);
            }
            double profit = atRandom ? dice.nextDouble() : profitOf(spot, victim);
            if (profit > bestProfit) {
                best = spot;
                bestVictim = victim;
                bestProfit = profit;
            }
        }
        force(best, bestVictim);
        open.add(demand);
    }

    private int leastUsefulOf(int kind) {
        int least = draft.firstOf(kind) + dice.below(puzzle.left[kind]);
        for (int tries = Math.min(2 * (puzzle.left[kind] - 1), VICTIMS_COMPARED); tries > 0; tries--) {
            int other = draft.firstOf(kind) + dice.below(puzzle.left[kind]);
            least = lossOf(other) < lossOf(least) ? other : least;
        }
        return least;
    }

    private boolean placeLargestWaiting() {
        for (int kind = 0; kind < waiting.length; kind++) {
            if (waiting[kind].size() > 0) {
                int spot = packs ? nextPackedSpot(kind) : guessFreeSpot(kind);
                force(spot == Draft.NONE ? leastHarmfulSpot(kind) : spot, Draft.NONE);
                return true;
            }
        }
        return false;
    }

    private int guessFreeSpot(int kind) {
        for (int guess = 0; guess < GUESSES; guess++) {
            int spot = spots.firstOf(kind) + dice.below(spots.countOf(kind));
            if (draft.fits(spot)) {
                return spot;
            }
        }
        return Draft.NONE;
    }

    private int nextPackedSpot(int kind) {
        while (spotsPacked[kind] < spots.countOf(kind)) {
            int passed = spotsPacked[kind]++;
            int spot = packsFromEnd ? spots.firstOf(kind + 1) - 1 - passed : spots.firstOf(kind) + passed;
            if (draft.fits(spot)) {
                return spot;
            }
        }
        return Draft.NONE;
    }

    private int leastHarmfulSpot(int kind) {
        int count = spots.countOf(kind);
        int best = Draft.NONE;
        double bestProfit = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < Math.min(count, MOST_SPOTS_COMPARED); step++) {
            int spot = spots.firstOf(kind) + dice.below(count);
            if (draft.fits(spot)) {
                return spot;
            }
            double profit = profitOf(spot, Draft.NONE) - (inTheWay.size() == 0 ? 2 : 0);
            if (profit > bestProfit) {
                best = spot;
                bestProfit = profit;
            }
        }
        refusals[kind]++;
        return best;
    }

    /** What a piece on this spot would serve, less what those evicted for it serve now, with some noise. */
    private double profitOf(int spot, int victim) {
        findInTheWay(spot, victim);
        double profit = 2 * dice.nextDouble() + worthOf(spots.kind(spot)) + serviceOf(spot, true);
        for (int index = 0; index < inTheWay.size(); index++) {
            profit -= lossOf(inTheWay.get(index));
        }
        return profit;
    }

    private double lossOf(int piece) {
        return worthOf(draft.kindOf(piece)) + Math.sqrt(evictions[piece]) + serviceOf(draft.spotOf(piece), false);
    }

    private double worthOf(int kind) {
        return 1 + Math.sqrt(refusals[kind] / (double) puzzle.left[kind]);
    }

    private int serviceOf(int spot, boolean isNew) {
        Pose pose = spots.pose(spot);
        draft.spend(20 + 4 * pose.decks.length);
        int service = 0;
        for (int deck = 0; deck < pose.decks.length && !pose.isMine; deck++) {
            for (int demand : puzzle.demandsAt[spots.corner(spot) + pose.decks[deck]]) {
                boolean isSurplus = isNew && puzzle.demands[demand].isScan && draft.lacking(demand) == 0;
                service += isSurplus ? 0 : urgency[demand];
                draft.spend(2);
            }
        }
        return service;
    }

    /** The victim is to give up its own place for the spot, unless a piece of its kind must move anyway. */
    private void findInTheWay(int spot, int victim) {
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
    }

    private void addPiecesAt(int corner, int[] steps) {
        draft.spend(10 + 2 * steps.length);
        for (int step : steps) {
            if (draft.pieceAt(corner + step) != Draft.NONE) {
                inTheWay.addIfAbsent(draft.pieceAt(corner + step));
            }
        }
    }

    private void force(int spot, int victim) {
        findInTheWay(spot, victim);
        while (inTheWay.size() > 0) {
            evict(inTheWay.take(0));
        }
        // What is still in the way is a scan that would count too many.
        while (!draft.fits(spot)) {
            served.clear();
            draft.addDemandsOf(spot, served);
            inTheWay.clear();
            draft.addServersOf(served.get(dice.below(served.size())), inTheWay);
            if (inTheWay.size() > 0) {
                evict(inTheWay.get(dice.below(inTheWay.size())));
            }
        }
        Ints ofKind = waiting[spots.kind(spot)];
        draft.put(ofKind.take(ofKind.size() - 1), spot);
    }

    private void evict(int piece) {
        served.clear();
        draft.addDemandsOf(draft.spotOf(piece), served);
        for (int index = 0; index < served.size(); index++) {
            open.add(served.get(index));
        }
        draft.lift(piece);
        evictions[piece]++;
        waiting[draft.kindOf(piece)].add(piece);
    }
}
