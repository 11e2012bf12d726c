package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A point in a search that settles the cells in order: what is left to place, and the cells that it could still cover.
 * Different beginnings that lead to equal states have the same endings.
 */
final class SweepState {
    private final long[] open;
    private final int[] left;
    private final int slack;
    private final int hash;

    private SweepState(long[] open, int[] left, int slack) {
        this.open = open;
        this.left = left;
        this.slack = slack;
        long mixed = Arrays.hashCode(left);
        for (long word : open) {
            // Arrays.hashCode folds the halves of a word together, and sets of cells then collide all the time.
            mixed = SplitMix64.derive(mixed, word);
        }
        hash = (int) mixed;
    }

    /** Nothing if it is plain that the pieces do not fit. */
    static Optional<SweepState> of(PackingProblem problem, long[] open, int[] left, WorkBudget budget) {
        long[] coverable = new long[open.length];
        long[] anchors = new long[open.length];
        int needed = 0;
        for (int index = 0; index < left.length; index++) {
            if (left[index] == 0) {
                continue;
            }
            PieceType type = problem.types().get(index);
            budget.spend(2L * type.work());
            int places = 0;
            for (Orientation orientation : type.orientations()) {
                orientation.anchorsWithin(open, anchors);
                places += Bits.count(anchors);
                for (int deck : orientation.decks()) {
                    Bits.addMoved(coverable, anchors, deck);
                }
            }
            if (places < left[index]) {
                return Optional.empty();
            }
            needed += left[index] * type.area();
        }
        int slack = problem.grid().room(coverable) - needed;
        return slack < 0 ? Optional.empty() : Optional.of(new SweepState(coverable, left, slack));
    }

    /** The next cell to settle, or -1 once every piece is placed. */
    int firstCell() {
        return Bits.select(open, 0);
    }

    long[] open() {
        return open.clone();
    }

    /** The room that may still go to waste. */
    int slack() {
        return slack;
    }

    int left(int type) {
        return left[type];
    }

    boolean allows(Place place) {
        return left[place.orientation().type()] > 0 && place.orientation().fits(open, place.anchor());
    }

    Optional<SweepState> after(Place place, PackingProblem problem, WorkBudget budget) {
        long[] stillOpen = open.clone();
        place.takeFrom(stillOpen);
        int[] stillLeft = left.clone();
        stillLeft[place.orientation().type()]--;
        return of(problem, stillOpen, stillLeft, budget);
    }

    /** The state in which the first cell stays empty. */
    Optional<SweepState> afterWater(PackingProblem problem, WorkBudget budget) {
        long[] stillOpen = open.clone();
        Bits.removeAll(stillOpen, firstCell(), new int[] {0});
        return of(problem, stillOpen, left, budget);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SweepState state && Arrays.equals(open, state.open) && Arrays.equals(left, state.left);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
