package io.github.battleship4j.inference;

import org.jspecify.annotations.Nullable;

/**
 * Between so many and so many of some cells hold a deck, perhaps of one type. A hit, a miss and a scan each say just this.
 * A piece <em>marks</em> the cells that it makes count. Either the two bounds are equal, or the upper one is no limit.
 */
public final class CountConstraint {
    private final int[] cells;
    private final int min;
    private final int max;
    private final @Nullable ShipType type;

    private CountConstraint(int[] cells, int min, int max, @Nullable ShipType type) {
        this.cells = cells;
        this.min = min;
        this.max = max;
        this.type = type;
    }

    public static CountConstraint exactly(int decks, int... cells) {
        return new CountConstraint(cells, decks, decks, null);
    }

    public static CountConstraint atLeast(int decks, int... cells) {
        return new CountConstraint(cells, decks, cells.length, null);
    }

    /** The same bounds for the pieces of one type alone, which may be the mines. */
    CountConstraint of(ShipType counted) {
        return new CountConstraint(cells, min, max, counted);
    }

    /** What is still asked of some of the cells, when so many of the others are marked. */
    CountConstraint rest(int[] open, int marked) {
        int least = Math.max(min - marked, 0);
        int most = Math.min(max - marked, open.length);
        return new CountConstraint(open, least, most, type);
    }

    public int[] cells() {
        return cells;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    /** Whether the pieces that meet it leave room for no other to mark one of its cells. */
    public boolean excludesOthers() {
        return min == max;
    }

    boolean countsEveryDeck() {
        return type == null;
    }

    boolean counts(ShipType pieces) {
        return type == null ? !pieces.isMine() : type.id() == pieces.id();
    }

    boolean isAlwaysMet() {
        return min == 0 && max == cells.length;
    }

    boolean isNeverMet() {
        return min > max;
    }
}
