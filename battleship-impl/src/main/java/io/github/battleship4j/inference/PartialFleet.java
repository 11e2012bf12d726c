package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.List;

/** A layout in the making. Pieces are numbered by type. None ever conflict, and no constraint is ever exceeded. */
@Mutable
public final class PartialFleet {
    public static final int NONE = -1;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final int[] firstOfType;
    private final int[] typeOf;
    private final int[] candidateOf;
    /** For each cell, the number of its piece plus one. */
    private final short[] pieceAt;
    /** For each cell, how many pieces cover it or lie too near. */
    private final int[] crowding;
    /** For each slot, how many pieces mark it. */
    private final int[] markers;

    private final int[] lacking;
    private final int[] slack;
    private long work;

    public PartialFleet(FleetProblem problem) {
        this.problem = problem;
        candidates = problem.candidates();
        firstOfType = new int[problem.types().size() + 1];
        typeOf = new int[problem.piecesLeft()];
        for (int type = 0; type < problem.types().size(); type++) {
            firstOfType[type + 1] = firstOfType[type] + problem.left(type);
            Arrays.fill(typeOf, firstOfType[type], firstOfType[type + 1], type);
        }
        candidateOf = new int[typeOf.length];
        Arrays.fill(candidateOf, NONE);
        pieceAt = new short[problem.board().size()];
        crowding = new int[problem.board().size()];
        markers = new int[problem.slots()];
        List<CountConstraint> constraints = problem.constraints();
        lacking = new int[constraints.size()];
        slack = new int[constraints.size()];
        Arrays.setAll(lacking, constraint -> constraints.get(constraint).min());
        Arrays.setAll(slack, constraint -> constraints.get(constraint).max() - lacking[constraint]);
    }

    public FleetProblem problem() {
        return problem;
    }

    public int pieces() {
        return typeOf.length;
    }

    public int firstOf(int type) {
        return firstOfType[type];
    }

    public int typeOf(int piece) {
        return typeOf[piece];
    }

    public int candidateOf(int piece) {
        return candidateOf[piece];
    }

    public int pieceAt(int cell) {
        return pieceAt[cell] - 1;
    }

    /** How many more marks a constraint needs; none or fewer once it is met. */
    public int lacking(int constraint) {
        return lacking[constraint];
    }

    /** How many more marks a constraint can take. */
    public int room(int constraint) {
        return lacking[constraint] + slack[constraint];
    }

    public int[] layout() {
        return candidateOf.clone();
    }

    /** The steps spent on this fleet so far. */
    public long work() {
        return work;
    }

    public void spend(int steps) {
        work += steps;
    }

    public boolean fits(int candidate) {
        int corner = candidates.corner(candidate);
        int[] decks = candidates.stencil(candidate).decks();
        work += 10 + decks.length;
        boolean mayTouch = candidates.stencil(candidate).type().mayTouch();
        for (int deck : decks) {
            if (crowding[corner + deck] > 0 && (!mayTouch || pieceAt[corner + deck] > 0)) {
                return false;
            }
        }
        int marked = 0;
        boolean within = true;
        while (within && marked < candidates.markCount(candidate)) {
            within = mark(candidates.mark(candidate, marked++), 1);
        }
        while (marked > 0) {
            mark(candidates.mark(candidate, --marked), -1);
        }
        return within;
    }

    /** Only where it {@link #fits}. */
    public void put(int piece, int candidate) {
        candidateOf[piece] = candidate;
        change(candidate, piece, 1);
    }

    /** Takes a piece off the board, if it is there. */
    public void lift(int piece) {
        if (candidateOf[piece] != NONE) {
            change(candidateOf[piece], NONE, -1);
            candidateOf[piece] = NONE;
        }
    }

    private void change(int candidate, int piece, int change) {
        Stencil stencil = candidates.stencil(candidate);
        work += 15 + 2L * stencil.decks().length + stencil.halo().length;
        for (int deck : stencil.decks()) {
            pieceAt[candidates.corner(candidate) + deck] = (short) (piece + 1);
        }
        cover(crowding, candidates, candidate, change);
        for (int mark = 0; mark < candidates.markCount(candidate); mark++) {
            mark(candidates.mark(candidate, mark), change);
        }
    }

    /** Changes a count at each cell that a candidate covers or lies too near. */
    static void cover(int[] counts, Candidates candidates, int candidate, int change) {
        int corner = candidates.corner(candidate);
        for (int deck : candidates.stencil(candidate).decks()) {
            counts[corner + deck] += change;
        }
        for (int near : candidates.stencil(candidate).halo()) {
            counts[corner + near] += change;
        }
    }

    /** Returns whether the slot's constraint is not exceeded. */
    private boolean mark(int slot, int change) {
        int constraint = problem.constraintOf(slot);
        boolean wasMarked = markers[slot] > 0;
        markers[slot] += change;
        lacking[constraint] -= wasMarked == (markers[slot] > 0) ? 0 : change;
        work += 3;
        return room(constraint) >= 0;
    }

    /** Adds the pieces that mark a cell of a constraint. */
    public void addServersOf(int constraint, IntList pieces) {
        CountConstraint counted = problem.constraints().get(constraint);
        for (int cell : counted.cells()) {
            for (int step : counted.reach(cell, problem.board())) {
                work += 2;
                int piece = pieceAt(cell + step);
                if (piece != NONE && serves(piece, constraint)) {
                    pieces.addIfAbsent(piece);
                }
            }
        }
    }

    /** Only for a piece that is on the board. */
    public boolean serves(int piece, int constraint) {
        work += 10;
        return Arrays.binarySearch(problem.servers(constraint), candidateOf[piece]) >= 0;
    }
}
