package io.github.battleship4j.inference;

import io.github.battleship4j.api.Touching;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Between so many and so many of some cells hold a deck, perhaps of one type. A hit, a scan, a near miss, a volley's total
 * and a row's tally each say just this. A piece <em>marks</em> the cells that it makes count. Either the two bounds are
 * equal, or one mark is enough and any number will do.
 *
 * @param type the pieces that count, which may be the mines; null for every ship
 */
@SuppressWarnings("ArrayRecordComponent") // Constraints are never compared.
public record CountConstraint(
        int[] cells,
        int min,
        int max,
        Counted counted,
        @Nullable ShipType type,
        boolean isBySight) {
    /** Which cells a piece marks. */
    public enum Counted {
        /** Those that it covers. */
        DECKS,
        /** The one whose hit sank it. */
        SINKINGS,
        /** Those that it covers, and if it is a ship, their neighbours: where a shot is no plain miss. */
        CONTACTS
    }

    public static CountConstraint exactly(int decks, int... cells) {
        return new CountConstraint(cells, decks, decks, Counted.DECKS, null, false);
    }

    static CountConstraint atLeastOne(int... cells) {
        return new CountConstraint(cells, 1, cells.length, Counted.DECKS, null, false);
    }

    CountConstraint counting(Counted what) {
        return new CountConstraint(cells, min, max, what, type, isBySight);
    }

    CountConstraint of(ShipType pieces) {
        return new CountConstraint(cells, min, max, counted, pieces, isBySight);
    }

    /** The same, where a stealthy ship is not counted unless a shot hits it. */
    CountConstraint bySight() {
        return new CountConstraint(cells, min, max, counted, type, true);
    }

    /** What is still asked of some of the cells, when so many of the others are marked. */
    CountConstraint rest(int[] open, int marked) {
        int least = Math.max(min - marked, 0);
        int most = Math.min(max - marked, open.length);
        return new CountConstraint(open, least, most, counted, type, isBySight);
    }

    /** Whether the pieces that meet it leave room for no other to mark one of its cells. */
    public boolean excludesOthers() {
        return min == max && counted != Counted.CONTACTS;
    }

    /** The steps from one of its cells to those where a deck may mark it. */
    int[] reach(int cell, CellIndex board) {
        if (counted != Counted.CONTACTS) {
            return new int[1];
        }
        int[] round = board.stepsTooNear(cell, Touching.NONE);
        return Arrays.copyOf(round, round.length + 1);
    }

    boolean countsEveryDeck() {
        return counted == Counted.DECKS && type == null && !isBySight;
    }

    /** Whether a piece with a deck within {@link #reach} of one of the cells marks that cell. */
    boolean isMarkedBy(ShipType pieces, int deck, int cell, int sinkingCell) {
        boolean isCounted = type == null ? !pieces.isMine() : type.id() == pieces.id();
        isCounted &= !isBySight || !pieces.traits().isStealthy();
        return switch (counted) {
            case DECKS -> isCounted;
            case SINKINGS -> isCounted && deck == sinkingCell;
            case CONTACTS -> isCounted || deck == cell;
        };
    }

    boolean isAlwaysMet() {
        return min == 0 && max == cells.length;
    }

    boolean isNeverMet() {
        return min > max;
    }
}
