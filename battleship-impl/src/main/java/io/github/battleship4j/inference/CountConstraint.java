package io.github.battleship4j.inference;

import org.jspecify.annotations.Nullable;

/**
 * Between so many and so many of some cells hold a deck, perhaps of one type. A hit, a miss and a scan each say just this.
 * A piece <em>marks</em> the cells that it makes count. Either the two bounds are equal, or the upper one is no limit.
 *
 * @param type the pieces that count, which may be the mines; null for every ship
 */
@SuppressWarnings("ArrayRecordComponent") // Constraints are never compared.
public record CountConstraint(
        int[] cells, int min, int max, @Nullable ShipType type) {

    public static CountConstraint exactly(int decks, int... cells) {
        return new CountConstraint(cells, decks, decks, null);
    }

    /** What is still asked of some of the cells, when so many of the others are marked. */
    CountConstraint rest(int[] open, int marked) {
        int least = Math.max(min - marked, 0);
        int most = Math.min(max - marked, open.length);
        return new CountConstraint(open, least, most, type);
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
