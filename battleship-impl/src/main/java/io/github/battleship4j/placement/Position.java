package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A point in a search that settles the cells in order: what is left to place, and the cells that it could still cover.
 * Different beginnings that lead to equal positions have the same endings.
 */
final class Position {
    private final long[] open;
    private final int[] left;
    private final int slack;
    private final int hash;

    private Position(long[] open, int[] left, int slack) {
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
    static Optional<Position> of(Puzzle puzzle, long[] open, int[] left, Budget budget) {
        long[] coverable = new long[open.length];
        long[] anchors = new long[open.length];
        int needed = 0;
        for (int index = 0; index < left.length; index++) {
            if (left[index] == 0) {
                continue;
            }
            Kind kind = puzzle.kinds().get(index);
            budget.spend(2L * kind.work());
            int places = 0;
            for (Pose pose : kind.poses()) {
                pose.anchorsWithin(open, anchors);
                places += Bits.count(anchors);
                for (int deck : pose.decks()) {
                    Bits.addMoved(coverable, anchors, deck);
                }
            }
            if (places < left[index]) {
                return Optional.empty();
            }
            needed += left[index] * kind.area();
        }
        int slack = puzzle.chart().room(coverable) - needed;
        return slack < 0 ? Optional.empty() : Optional.of(new Position(coverable, left, slack));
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

    int left(int kind) {
        return left[kind];
    }

    boolean allows(Place place) {
        return left[place.pose().kind()] > 0 && place.pose().fits(open, place.anchor());
    }

    Optional<Position> after(Place place, Puzzle puzzle, Budget budget) {
        long[] stillOpen = open.clone();
        place.takeFrom(stillOpen);
        int[] stillLeft = left.clone();
        stillLeft[place.pose().kind()]--;
        return of(puzzle, stillOpen, stillLeft, budget);
    }

    /** The position in which the first cell stays empty. */
    Optional<Position> afterWater(Puzzle puzzle, Budget budget) {
        long[] stillOpen = open.clone();
        Bits.removeAll(stillOpen, firstCell(), new int[] {0});
        return of(puzzle, stillOpen, left, budget);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && Arrays.equals(open, position.open)
                && Arrays.equals(left, position.left);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
