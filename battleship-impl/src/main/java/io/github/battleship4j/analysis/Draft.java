package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import java.util.Arrays;

/** A layout in the making. Pieces are numbered by kind. None ever clash, and no demand is ever exceeded. */
@Mutable
final class Draft {
    static final int NONE = -1;

    final Puzzle puzzle;

    private final Spots spots;
    private final int[] firstOfKind;
    private final int[] kindOf;
    private final int[] spotOf;
    private final int[] pieceAt;
    private final int[] lacking;
    private long work;

    Draft(Puzzle puzzle) {
        this.puzzle = puzzle;
        spots = puzzle.spots;
        firstOfKind = new int[puzzle.left.length + 1];
        kindOf = new int[puzzle.piecesLeft()];
        for (int kind = 0; kind < puzzle.left.length; kind++) {
            firstOfKind[kind + 1] = firstOfKind[kind] + puzzle.left[kind];
            Arrays.fill(kindOf, firstOfKind[kind], firstOfKind[kind + 1], kind);
        }
        spotOf = new int[kindOf.length];
        Arrays.fill(spotOf, NONE);
        pieceAt = new int[puzzle.sea.size()];
        Arrays.fill(pieceAt, NONE);
        lacking = new int[puzzle.demands.length];
        for (int demand = 0; demand < lacking.length; demand++) {
            lacking[demand] = puzzle.demands[demand].decks;
        }
    }

    int pieces() {
        return kindOf.length;
    }

    int firstOf(int kind) {
        return firstOfKind[kind];
    }

    int kindOf(int piece) {
        return kindOf[piece];
    }

    int spotOf(int piece) {
        return spotOf[piece];
    }

    int pieceAt(int cell) {
        return pieceAt[cell];
    }

    /** How many more decks a demand needs. */
    int lacking(int demand) {
        return lacking[demand];
    }

    int[] layout() {
        return spotOf.clone();
    }

    /** The steps spent on this draft so far. */
    long work() {
        return work;
    }

    void spend(int steps) {
        work += steps;
    }

    boolean fits(int spot) {
        Pose pose = spots.pose(spot);
        int corner = spots.corner(spot);
        work += 20 + pose.decks.length;
        if (!isEmpty(corner, pose.decks) || !isEmpty(corner, pose.halo)) {
            return false;
        }
        if (!puzzle.hasScans) {
            return true;
        }
        boolean within = changeLacking(spot, -1);
        changeLacking(spot, 1);
        return within;
    }

    private boolean isEmpty(int corner, int[] steps) {
        for (int step : steps) {
            if (pieceAt[corner + step] != NONE) {
                return false;
            }
        }
        return true;
    }

    /** Only where it {@link #fits}. */
    void put(int piece, int spot) {
        spotOf[piece] = spot;
        paint(spot, piece);
        changeLacking(spot, -1);
    }

    /** Takes a piece off the board, if it is there. */
    void lift(int piece) {
        if (spotOf[piece] != NONE) {
            paint(spotOf[piece], NONE);
            changeLacking(spotOf[piece], 1);
            spotOf[piece] = NONE;
        }
    }

    private void paint(int spot, int piece) {
        int[] decks = spots.pose(spot).decks;
        work += 15 + 2L * decks.length;
        for (int deck : decks) {
            pieceAt[spots.corner(spot) + deck] = piece;
        }
    }

    /** Returns whether no demand that it changed is exceeded. */
    private boolean changeLacking(int spot, int change) {
        boolean within = true;
        if (lacking.length > 0 && !spots.pose(spot).isMine) {
            for (int deck : spots.pose(spot).decks) {
                for (int demand : puzzle.demandsAt[spots.corner(spot) + deck]) {
                    lacking[demand] += change;
                    within &= lacking[demand] >= 0;
                    work++;
                }
            }
        }
        return within;
    }

    /** Adds the demands that a piece on this spot serves. */
    void addDemandsOf(int spot, Ints demands) {
        if (lacking.length > 0 && !spots.pose(spot).isMine) {
            for (int deck : spots.pose(spot).decks) {
                for (int demand : puzzle.demandsAt[spots.corner(spot) + deck]) {
                    demands.addIfAbsent(demand);
                }
            }
        }
    }

    /** Adds the ships that serve a demand. */
    void addServersOf(int demand, Ints pieces) {
        work += 2L * puzzle.demands[demand].cells.length;
        for (int cell : puzzle.demands[demand].cells) {
            if (pieceAt[cell] != NONE
                    && !puzzle.kinds.get(kindOf[pieceAt[cell]]).isMine()) {
                pieces.addIfAbsent(pieceAt[cell]);
            }
        }
    }
}
