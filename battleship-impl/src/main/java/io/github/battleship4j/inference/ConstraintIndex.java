package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import java.util.List;

/** Numbers every cell of every constraint as a <em>slot</em>, and finds the slots that a piece marks. */
final class ConstraintIndex {
    private final List<CountConstraint> constraints;
    private final int[] firstSlot;
    private final int[] constraintOf;
    /** The slots at each cell are a linked list of slot numbers plus one. */
    private final int[] firstAt;

    private final int[] next;

    ConstraintIndex(List<CountConstraint> constraints, CellIndex board) {
        this.constraints = constraints;
        firstSlot = new int[constraints.size() + 1];
        for (int constraint = 0; constraint < constraints.size(); constraint++) {
            firstSlot[constraint + 1] =
                    firstSlot[constraint] + constraints.get(constraint).cells().length;
        }
        constraintOf = new int[firstSlot[constraints.size()]];
        next = new int[constraintOf.length];
        firstAt = new int[constraints.isEmpty() ? 0 : board.size()];
        int slot = 0;
        for (int constraint = 0; constraint < constraints.size(); constraint++) {
            for (int cell : constraints.get(constraint).cells()) {
                constraintOf[slot] = constraint;
                next[slot] = firstAt[cell];
                firstAt[cell] = ++slot;
            }
        }
    }

    int slots() {
        return constraintOf.length;
    }

    int constraintOf(int slot) {
        return constraintOf[slot];
    }

    int firstSlotOf(int constraint) {
        return firstSlot[constraint];
    }

    /** Fills a list with the slots that a piece marks, ascending. */
    void findMarks(Stencil stencil, int corner, IntList marks) {
        marks.clear();
        for (int deck = 0; deck < stencil.decks().length && slots() > 0; deck++) {
            for (int slot = firstAt[corner + stencil.decks()[deck]] - 1; slot >= 0; slot = next[slot] - 1) {
                if (constraints.get(constraintOf[slot]).counts(stencil.type())) {
                    marks.add(slot);
                }
            }
        }
        marks.sortDistinct();
    }

    /** Whether one piece with these marks stays within every upper bound. */
    boolean allows(IntList marks) {
        for (int at = 0; at < marks.size(); at++) {
            int constraint = constraintOf[marks.get(at)];
            int oneTooMany = at + constraints.get(constraint).max();
            if (oneTooMany < marks.size() && constraintOf[marks.get(oneTooMany)] == constraint) {
                return false;
            }
        }
        return true;
    }
}
