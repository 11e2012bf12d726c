package io.github.battleship4j.analysis;

import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.Optional;

/**
 * Looks for some layout by meeting one open demand or placing one piece at a time, and evicting whatever is in the way. It
 * proves nothing when it fails.
 */
final class Repair {
    private static final int GUESSES = 24;
    private static final int MOST_SPOTS_COMPARED = 100;

    private final Puzzle puzzle;
    private final Spots spots;
    private final Draft draft;
    private final SplitMix64 random;
    private final boolean packs;
    private final boolean packsFromEnd;
    private final Appraisal appraisal;

    private final int[] spotsPacked;
    private final Ints[] waiting;
    private final Ints open = new Ints();

    /** If it {@code packs}, pieces go side by side from a corner: biased, but it fills boards that chance cannot. */
    Repair(Puzzle puzzle, SplitMix64 random, boolean packs) {
        this.puzzle = puzzle;
        this.random = random;
        this.packs = packs;
        packsFromEnd = random.below(2) == 0;
        spots = puzzle.spots;
        draft = new Draft(puzzle);
        appraisal = new Appraisal(draft, random);

        spotsPacked = new int[puzzle.left.length];
        waiting = new Ints[puzzle.left.length];
        Arrays.setAll(waiting, kind -> new Ints());
        for (int piece = 0; piece < draft.pieces(); piece++) {
            waiting[draft.kindOf(piece)].add(piece);
        }
        for (int demand = 0; demand < puzzle.demands.length; demand++) {

            open.add(demand);
        }
    }

    Optional<int[]> find(long work) {
        while (draft.work() <= work) {
            if (open.size() > 0) {
                meet(open.take(random.below(open.size())));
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
        return appraisal.urgencyOf(demand);
    }

    private void meet(int demand) {
        if (draft.lacking(demand) == 0) {
            return;
        }
        appraisal.noteUnmet(demand);
        int best = Draft.NONE;
        int bestVictim = Draft.NONE;
        double bestProfit = Double.NEGATIVE_INFINITY;
        boolean atRandom = random.below(50) == 0;
        int kind = Draft.NONE;
        int victim = Draft.NONE;
        for (int spot : puzzle.demands[demand].spots) {
            if (spots.kind(spot) != kind) {
                kind = spots.kind(spot);
                victim = waiting[kind].size() > 0 ? Draft.NONE : appraisal.leastUsefulOf(kind);
            }
            double profit = atRandom ? random.nextDouble() : appraisal.profitOf(spot, victim);
            if (profit > bestProfit) {
                best = spot;
                bestVictim = victim;
                bestProfit = profit;
            }
        }
        force(best, bestVictim);
        open.add(demand);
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
            int spot = spots.firstOf(kind) + random.below(spots.countOf(kind));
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
            int spot = spots.firstOf(kind) + random.below(count);
            if (draft.fits(spot)) {
                return spot;
            }
            double profit = appraisal.profitOf(spot, Draft.NONE);
            if (profit > bestProfit) {
                best = spot;
                bestProfit = profit;
            }
        }
        appraisal.noteRefused(kind);
        return best;
    }

    private void force(int spot, int victim) {
        Ints inTheWay = appraisal.findInTheWay(spot, victim);
        while (inTheWay.size() > 0) {
            evict(inTheWay.take(0));
        }
        while (!draft.fits(spot)) {
            evict(appraisal.cheapestInOverfullScans(spot));
        }
        Ints ofKind = waiting[spots.kind(spot)];
        draft.put(ofKind.take(ofKind.size() - 1), spot);
    }

    private void evict(int piece) {
        Ints served = appraisal.servedBy(draft.spotOf(piece));
        for (int index = 0; index < served.size(); index++) {
            open.add(served.get(index));
        }
        draft.lift(piece);
        appraisal.noteEvicted(piece);
        waiting[draft.kindOf(piece)].add(piece);
    }
}
