package io.github.battleship4j.bots;

import io.github.battleship4j.util.Mutable;

/**
 * Decides whether a cell can hold a ship afloat, by looking for a whole fleet that puts one there and gives every
 * answer. One is usually found at the first attempt; where the search runs out of steps, the question stays open.
 */
@Mutable
final class Witness {
    enum Verdict {
        POSSIBLE,
        IMPOSSIBLE,
        UNKNOWN
    }

    private static final int STEPS_PER_CELL = 300_000;
    private static final int STEPS_PER_MOVE = 2_000_000;

    private final Berths berths;
    private final Draft draft;
    private int giveUpAt;

    Witness(Berths berths) {
        this.berths = berths;
        draft = new Draft(berths, STEPS_PER_MOVE);
    }

    /** Whether every further verdict will be {@code UNKNOWN}. */
    boolean isSpent() {
        return draft.stepsLeft() <= 0;
    }

    Verdict shipAt(int cell) {
        giveUpAt = Math.max(draft.stepsLeft() - STEPS_PER_CELL, 0);
        // A berth that explains a clue is the likelier to lead somewhere.
        for (boolean unseen : new boolean[] {false, true}) {
            for (int id : berths.through(cell)) {
                Berth berth = berths.get(id);
                if (berth.isAfloat() && berth.isUnseen() == unseen && completes(berth, 0)) {
                    return Verdict.POSSIBLE;
                }
            }
        }
        return hasSteps() ? Verdict.IMPOSSIBLE : Verdict.UNKNOWN;
    }

    private boolean hasSteps() {
        return draft.stepsLeft() > giveUpAt;
    }

    private boolean completes(Berth berth, int nextUnseen) {
        if (!hasSteps() || !draft.tryPlace(berth)) {
            return false;
        }
        int clue = draft.nextClue();
        boolean isFound = clue == Draft.NONE ? hidesTheRest(nextUnseen) : explains(clue);
        draft.remove(berth);
        return isFound;
    }

    private boolean explains(int clue) {
        for (int id : berths.explaining(clue)) {
            if (completes(berths.get(id), 0)) {
                return true;
            }
        }
        return false;
    }

    /** Takes berths in ascending order only, so that no set of them is tried twice. */
    private boolean hidesTheRest(int from) {
        int kind = draft.nextKind();
        if (kind == Draft.NONE) {
            return true;
        }
        for (int id = Math.max(from, berths.firstOf(kind)); id < berths.firstOf(kind + 1) && hasSteps(); id++) {
            if (completes(berths.get(id), id + 1)) {
                return true;
            }
        }
        return false;
    }
}
