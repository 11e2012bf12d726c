package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers every cell of every constraint as a <em>slot</em>, and finds the slots that a piece marks. */
final class ConstraintIndex {
    private final List<CountConstraint> constraints;
    private final Evidence evidence;
    private final int[] firstSlot;
    private final int[] constraintOf;
    private final int[] cellOf;
    /** For each cell, the slots that a deck there may mark; null for none. */
    private final @Nullable IntList[] slotsAt;

    ConstraintIndex(List<CountConstraint> constraints, Evidence evidence) {
        this.constraints = constraints;
        this.evidence = evidence;
        firstSlot = new int[constraints.size() + 1];
        for (int constraint = 0; constraint < constraints.size(); constraint++) {
            firstSlot[constraint + 1] =
                    firstSlot[constraint] + constraints.get(constraint).cells().length;
        }
        constraintOf = new int[firstSlot[constraints.size()]];
        cellOf = new int[constraintOf.length];
        slotsAt = new IntList[constraints.isEmpty() ? 0 : evidence.board().size()];
        int slot = 0;
        for (int constraint = 0; constraint < constraints.size(); constraint++) {

            for (int cell : constraints.get(constraint).cells()) {
                for (int step : constraints.get(constraint).reach(cell, evidence.board())) {
                    addSlot(cell + step, slot);
                }
                cellOf[slot] = cell;
                constraintOf[slot++] = constraint;
            }
        }
    }

    private void addSlot(int cell, int slot) {
        IntList slots = slotsAt[cell];
        if (slots == null) {
            slots = new IntList();
            slotsAt[cell] = slots;
        }
        slots.add(slot);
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
        if (slots() == 0 || !reachesSlot(stencil, corner)) {
            return;
        }
        int sinkingCell = evidence.sinkingCell(stencil, corner);
        for (int deck : stencil.decks()) {
            IntList slots = slotsAt[corner + deck];
            for (int at = 0; slots != null && at < slots.size(); at++) {
                int slot = slots.get(at);
                if (constraints
                        .get(constraintOf[slot])
                        .isMarkedBy(stencil.type(), corner + deck, cellOf[slot], sinkingCell)) {
                    marks.add(slot);
                }
            }
        }
        marks.sortDistinct();
    }

    private boolean reachesSlot(Stencil stencil, int corner) {
        for (int deck : stencil.decks()) {
            if (slotsAt[corner + deck] != null) {
                return true;
            }
        }
        return false;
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
