package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.CountConstraint;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Stencil;
import java.util.ArrayList;
import java.util.List;

/** The masks with which one row of a {@link SweepOrder} changes frontiers. */
final class RowPlan {
    private final SweepOrder order;
    private final int first;
    private final Option[][] options;
    private final long[] starts;
    /** For each column and for the row's end, the bits that still matter on arriving there. */
    private final long[][] matters;

    /** The bits that must equal {@link #wanted} by the time they no longer matter. */
    private final long[] required;

    private final long[] wanted;
    /** Added to the counters, it carries into {@link #tooMany} where one is above its bound. */
    private final long[] headroom;

    private final long[] tooMany;

    private final List<Contacts> contacts = new ArrayList<>();

    /** So many bits of a field must be set by the time that it no longer matters. */
    private record Contacts(int word, long field, int count) {}

    /** A piece that can start at some column. */
    static final class Option {
        final int candidate;
        final RemainingShipsIndex.Change change;
        private final long[] decks;
        /** The cells that it takes with its halo, and what it adds to the counters. */
        private final long[] effect;

        private Option(int candidate, RemainingShipsIndex.Change change, int words) {
            this.candidate = candidate;
            this.change = change;
            decks = new long[words];
            effect = new long[words];
        }
    }

    RowPlan(SweepOrder order, RemainingShipsIndex remaining, int row) {
        this.order = order;
        first = row * order.width;
        options = new Option[order.width][];
        starts = new long[order.cellWords];
        for (int column = 0; column < order.width; column++) {
            int[] candidates = order.candidatesStartingAt(first + column);
            options[column] = new Option[candidates.length];
            for (int option = 0; option < candidates.length; option++) {
                options[column][option] = optionFor(candidates[option], remaining);
                write(starts, column, 1);
            }
        }
        matters = new long[order.width + 1][order.words];
        required = new long[order.words];
        wanted = new long[order.words];
        headroom = new long[order.words];
        tooMany = new long[order.words];
        noteCells();
        noteConstraints();
        for (int column = order.width - 1; column >= 0; column--) {
            for (int word = 0; word < order.words; word++) {
                matters[column][word] |= matters[column + 1][word];
            }
        }
    }

    private Option optionFor(int candidate, RemainingShipsIndex remaining) {
        FleetProblem problem = order.problem;
        Stencil stencil = problem.candidates().stencil(candidate);
        int corner = problem.candidates().corner(candidate);
        Option option = new Option(candidate, remaining.changes[stencil.type().id()], order.words);
        for (int deck : stencil.decks()) {
            write(option.decks, order.placeOf(corner + deck) - first, 1);
            write(
                    option.decks,
                    order.placeOf(corner + deck) - first + (stencil.type().mayTouch() ? 0 : order.planes - 1),
                    1);
            write(option.effect, order.placeOf(corner + deck) - first, 1);
        }
        for (int mark = 0; mark < problem.candidates().markCount(candidate); mark++) {
            int slot = problem.candidates().mark(candidate, mark);
            int constraint = problem.constraintOf(slot);
            int bit = order.fieldAt[constraint];
            if (bit >= order.bitWords * Long.SIZE) {
                option.effect[bit >> 6] += 1L << bit;
            } else if (problem.constraints().get(constraint).counted() == CountConstraint.Counted.CONTACTS) {
                write(option.effect, bit + slot - problem.firstSlotOf(constraint), 1);
            } else if (!problem.isKnownDeck(constraint)) {
                write(option.effect, bit, 1);
            }
        }
        for (int near : stencil.halo()) {
            if (order.placeOf(corner + near) >= first) {
                write(option.effect, order.placeOf(corner + near) - first + order.planes - 1, 1);
            }
        }
        return option;
    }

    private void noteCells() {
        int end = Math.min(order.cellWords * Long.SIZE, order.lastStartOver.length - first);
        for (int bit = 0; bit < end; bit++) {
            mattersUntil(order.lastStartOver[first + bit], bit, 1);
        }
    }

    private void noteConstraints() {
        for (int number = 0; number < order.problem.constraints().size(); number++) {
            CountConstraint constraint = order.problem.constraints().get(number);
            if (!order.problem.isKnownDeck(number)) {
                noteField(constraint, order.fieldAt[number], order.lastStartFor[number]);
            } else {
                // No halo covers a hit, or only in the other plane, so a hit that is taken lies under a ship.
                int bit = order.placeOf(constraint.cells()[0]) - first;
                if (bit >= 0 && bit < order.cellWords * Long.SIZE) {
                    write(required, bit, 1);
                    write(wanted, bit, 1);
                }
            }
        }
    }

    private void noteField(CountConstraint constraint, int bit, int lastStart) {
        long top = 1L << (SweepOrder.fieldBits(constraint) - 1);
        mattersUntil(lastStart, bit, 2 * top - 1);
        if (constraint.counted() == CountConstraint.Counted.CONTACTS) {
            contacts.add(new Contacts(bit >> 6, (2 * top - 1) << bit, constraint.min()));
            return;
        }
        write(required, bit, 2 * top - 1);
        write(wanted, bit, constraint.min());
        if (constraint.excludesOthers()) {
            write(headroom, bit, top - 1 - constraint.max());
            write(tooMany, bit, top);
        }
    }

    private void mattersUntil(int lastStart, int bit, long bits) {
        if (lastStart >= first) {
            write(matters[Math.min(lastStart - first, order.width)], bit, bits);
        }
    }

    private static void write(long[] words, int bit, long value) {
        words[bit >> 6] |= value << bit;
    }

    Option[] optionsAt(int column) {
        return options[column];
    }

    /** Writes the frontier with a piece added, and returns whether it fits. */
    boolean place(Option option, long[] frontier, long[] result) {
        for (int word = 0; word < order.bitWords; word++) {
            if ((frontier[word] & option.decks[word]) != 0) {
                return false;
            }
            result[word] = frontier[word] | option.effect[word];
        }
        for (int word = order.bitWords; word < result.length; word++) {
            result[word] = frontier[word] + option.effect[word];
            if (((result[word] + headroom[word]) & tooMany[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Once nothing is left to place, free cells make no difference. Taking them all lets such frontiers merge. */
    void takeAllButHits(long[] frontier) {
        for (int word = 0; word < order.cellWords; word++) {
            frontier[word] |= ~required[word];
        }
    }

    /** The first column from this one on where there is something to decide, or else the width. */
    int nextChoice(long[] frontier, int column) {
        long ahead = -1L << column;
        for (int word = column >> 6; word << 6 < order.width; word++) {
            long open = starts[word] & ~frontier[word] & ahead;
            if (open != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(open);
            }
            ahead = -1L;
        }
        return order.width;
    }

    /** Forgets what stops mattering between two columns, and returns false if that leaves a constraint unmet. */
    boolean advance(long[] frontier, int from, int to) {
        long[] before = matters[from];
        long[] after = matters[to];
        for (int at = 0; at < contacts.size(); at++) {
            Contacts asked = contacts.get(at);
            long ending = asked.field() & before[asked.word()] & ~after[asked.word()];
            if (ending != 0 && Long.bitCount(frontier[asked.word()] & ending) != asked.count()) {
                return false;
            }
        }
        for (int word = 0; word < frontier.length; word++) {
            if (((frontier[word] ^ wanted[word]) & required[word] & before[word] & ~after[word]) != 0) {
                return false;
            }
            frontier[word] &= after[word];
        }
        return true;
    }
}
