package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lifts a few pieces and places them afresh, one at a time: first to meet the demands that they served, then anywhere. A
 * layout that is grown through more choices is grown less often, so it is kept more readily by just that factor, its
 * weight (Rosenbluth's). That leaves all layouts equally likely.
 */
@Mutable
final class Regrowth {
    private final Draft draft;
    private final Spots spots;
    private final SplitMix64 random;
    private final Ints oldSpots = new Ints();
    private final Ints newSpots = new Ints();
    private final Ints demands = new Ints();
    private final Ints choices = new Ints();
    private final Ints choosers = new Ints();
    private Ints pieces = new Ints();
    private @Nullable Window window;

    Regrowth(Draft draft, SplitMix64 random) {
        this.draft = draft;
        this.random = random;
        spots = draft.puzzle.spots;
    }

    /** Grows a new layout, inside the window if there is one, and returns its weight; 0 at a dead end. */
    double propose(Ints lifted, @Nullable Window inside) {
        pieces = lifted;
        window = inside;
        noteSpots(oldSpots);
        demands.clear();
        for (int index = 0; index < pieces.size(); index++) {
            draft.addDemandsOf(oldSpots.get(index), demands);
        }
        demands.sort();
        return grow(false);
    }

    /** Keeps the proposal, or goes back, by how this weight compares with that of the old layout. */
    void decide(double weight) {
        if (weight == 0) {
            moveTo(oldSpots);
        } else if (window != null || demands.size() > 0) {
            noteSpots(newSpots);
            if (grow(true) * random.nextDouble() < weight) {
                moveTo(newSpots);
            }
        }
        // Otherwise each piece chose among all its spots both times, and the weights are equal.
    }

    private void noteSpots(Ints noted) {
        noted.clear();
        for (int index = 0; index < pieces.size(); index++) {
            noted.add(draft.spotOf(pieces.get(index)));
        }
    }

    private void liftAll() {
        for (int index = 0; index < pieces.size(); index++) {
            draft.lift(pieces.get(index));
        }
    }

    private void moveTo(Ints chosen) {
        liftAll();
        for (int index = 0; index < pieces.size(); index++) {
            draft.put(pieces.get(index), chosen.get(index));
        }
    }

    private boolean isLifted(int index) {
        return draft.spotOf(pieces.get(index)) == Draft.NONE;
    }

    /** When retracing, every choice is the one that leads back to the old layout. */
    private double grow(boolean retrace) {
        liftAll();
        double weight = 1;
        for (int index = 0; index < demands.size() && weight > 0; index++) {
            weight *= meet(demands.get(index), retrace);
        }
        for (int index = 0; index < pieces.size() && weight > 0; index++) {
            if (isLifted(index)) {
                weight *= placeAnywhere(index, retrace);
            }
        }
        return weight;
    }

    /** Pieces serve a demand in the order of their list, so that each layout can be grown in one way only. */
    private double meet(int demand, boolean retrace) {
        int[] servers = draft.puzzle.demands[demand].spots;
        double weight = 1;
        int index = 0;
        while (draft.lacking(demand) > 0) {
            listChoices(servers, index);
            if (choices.size() == 0) {
                return 0;
            }
            weight *= choices.size();
            if (retrace) {
                while (!isLifted(index) || Arrays.binarySearch(servers, oldSpots.get(index)) < 0) {
                    index++;
                }
                draft.put(pieces.get(index), oldSpots.get(index));
            } else {
                int choice = random.below(choices.size());
                index = choosers.get(choice);
                draft.put(pieces.get(index), choices.get(choice));
            }
            index++;
        }
        return weight;
    }

    private void listChoices(int[] servers, int firstIndex) {
        choices.clear();
        choosers.clear();
        for (int index = firstIndex; index < pieces.size(); index++) {
            int kind = draft.kindOf(pieces.get(index));
            int found = Arrays.binarySearch(servers, spots.firstOf(kind));
            int end = isLifted(index) ? spots.firstOf(kind + 1) : 0;
            draft.spend(30);
            for (int at = found >= 0 ? found : -found - 1; at < servers.length && servers[at] < end; at++) {
                if (draft.fits(servers[at]) && (window == null || window.holds(draft.puzzle, servers[at]))) {
                    choices.add(servers[at]);
                    choosers.add(index);
                }
            }
        }
    }

    /** In a window it chooses among the spots that fit. The whole board has too many to list, so there it guesses. */
    private int placeAnywhere(int index, boolean retrace) {
        int kind = draft.kindOf(pieces.get(index));
        int count = spots.countOf(kind);
        if (window != null) {
            choices.clear();
            window.addFittingSpots(draft, kind, choices);
            count = choices.size();
        }
        if (count == 0) {
            return 0;
        }
        int spot = oldSpots.get(index);
        if (!retrace) {
            spot = window == null ? spots.firstOf(kind) + random.below(count) : choices.get(random.below(count));
        }
        if (!draft.fits(spot)) {
            return 0;
        }
        draft.put(pieces.get(index), spot);
        return count;
    }
}
