package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CountConstraint;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import java.util.Arrays;

/**
 * The order in which a sweep visits cells: in rows along the shorter side. A piece is placed when the sweep reaches its
 * first cell, its start. A frontier is some words of bits for the cells ahead that are taken, counted from the beginning of
 * the row, then some words of bits for the constraints that may be marked more than once, and then some with a
 * counter for each of the others.
 */
final class SweepOrder {
    final FleetProblem problem;
    /** The places of a cell: one, or where some ships may touch, one for decks and then one for what must keep apart. */
    final int planes;

    final int width;
    final int rows;
    final int cellWords;
    /** The words in which a piece sets bits. In the rest it adds. */
    final int bitWords;

    final int words;

    /** The bit at which each constraint's field begins, unless it is a known deck. */
    final int[] fieldAt;

    /** The last start of a candidate that covers each place, or -1. After that the cell no longer matters. */
    final int[] lastStartOver;

    final int[] lastStartFor;

    private final boolean transposed;
    private final boolean folds;
    private final int[] firstCandidateAt;
    private final int[] nextCandidate;
    private final int[] startsAfter;

    /** Where it folds, only sums over a cell and its mirror image are right. */
    SweepOrder(FleetProblem problem, boolean mayFold) {
        this.problem = problem;
        Candidates candidates = problem.candidates();
        transposed = problem.board().width() > problem.board().height();
        planes = problem.types().stream().anyMatch(type -> type.mayTouch() && problem.left(type.id()) > 0) ? 2 : 1;
        width = planes * Math.min(problem.board().width(), problem.board().height());
        rows = Math.max(problem.board().width(), problem.board().height());
        firstCandidateAt = noneOf(width * rows);
        lastStartOver = noneOf(width * rows);
        lastStartFor = noneOf(problem.constraints().size());
        nextCandidate = new int[candidates.count()];
        // Round a torus, a piece in the first row reaches the last.
        int reach = problem.rules().board().kind() == Board.Kind.TORUS ? rows : 1;
        for (int candidate = 0; candidate < candidates.count(); candidate++) {
            noteStartOf(candidate);
            Stencil stencil = candidates.stencil(candidate);
            reach = Math.max(
                    reach, (transposed ? stencil.width() : stencil.height()) + (stencil.halo().length > 0 ? 1 : 0));
        }
        startsAfter = new int[width * rows];
        for (int place = width * rows - 2; place >= 0; place--) {
            startsAfter[place] = startsAfter[place + 1] + (firstCandidateAt[place + 1] >= 0 ? 1 : 0);
        }
        cellWords = wordsFor(reach * width);
        folds = mayFold
                && planes == 1
                && cellWords <= 2
                && width < Integer.SIZE
                && new Symmetry(problem).hasFlip(transposed);
        fieldAt = new int[problem.constraints().size()];
        bitWords = layOutFields(cellWords, false);
        words = layOutFields(bitWords, true);
    }

    private static int[] noneOf(int length) {
        int[] none = new int[length];
        Arrays.fill(none, -1);
        return none;
    }

    private static int wordsFor(int bits) {
        return (bits + Long.SIZE - 1) / Long.SIZE;
    }

    private void noteStartOf(int candidate) {
        Stencil stencil = problem.candidates().stencil(candidate);
        int corner = problem.candidates().corner(candidate);
        int start = Integer.MAX_VALUE;
        for (int deck : stencil.decks()) {
            start = Math.min(start, placeOf(corner + deck));
        }
        nextCandidate[candidate] = firstCandidateAt[start];
        firstCandidateAt[start] = candidate;
        for (int deck : stencil.decks()) {
            int place = placeOf(corner + deck);
            lastStartOver[place] = Math.max(lastStartOver[place], start);
            if (planes > 1 && !stencil.type().mayTouch()) {
                lastStartOver[place + 1] = Math.max(lastStartOver[place + 1], start);
            }
        }
        for (int mark = 0; mark < problem.candidates().markCount(candidate); mark++) {
            int constraint = problem.constraintOf(problem.candidates().mark(candidate, mark));
            lastStartFor[constraint] = Math.max(lastStartFor[constraint], start);
        }
    }

    /** Returns the word after the last field. */
    private int layOutFields(int firstWord, boolean counters) {
        int bit = firstWord * Long.SIZE;
        for (int number = 0; number < fieldAt.length; number++) {
            CountConstraint constraint = problem.constraints().get(number);
            if (!problem.isKnownDeck(number) && constraint.excludesOthers() == counters) {
                int bits = fieldBits(constraint);
                fieldAt[number] = bit % Long.SIZE + bits > Long.SIZE ? wordsFor(bit) * Long.SIZE : bit;
                bit = fieldAt[number] + bits;
            }
        }
        return wordsFor(bit);
    }

    /** A counter has one bit above the count, which shows when there are too many. Contacts, which several pieces may mark, have a
     * bit for each cell. Where any mark will do, one bit does. */
    static int fieldBits(CountConstraint constraint) {
        if (constraint.counted() == CountConstraint.Counted.CONTACTS) {
            return constraint.cells().length;
        }
        return constraint.excludesOthers() ? Integer.SIZE - Integer.numberOfLeadingZeros(constraint.max()) + 1 : 1;
    }

    /** When a cell is visited, or -1 for the margin. */
    int placeOf(int cell) {
        int column = problem.board().column(cell);
        int row = problem.board().row(cell);
        if (!problem.board().contains(column, row)) {
            return -1;
        }
        return transposed ? column * width + planes * row : row * width + planes * column;
    }

    /**
     * Between two rows of a symmetric board, a frontier and its mirror image have the same future. This replaces both by the one
     * that is emptier towards the row's end, so that frontiers merge again soon. It nearly halves the work.
     */
    void fold(long[] frontier) {
        if (!folds) {
            return;
        }
        long low = frontier[0];
        long high = cellWords > 1 ? frontier[1] : 0;
        long imageLow = 0;
        long imageHigh = 0;
        for (int bit = 0; (low | high) != 0; bit += width) {
            long row = (Integer.reverse((int) low) & 0xFFFF_FFFFL) >> (Integer.SIZE - width);
            imageLow |= bit < Long.SIZE ? row << bit : 0;
            imageHigh |= bit < Long.SIZE ? row >>> 1 >>> (Long.SIZE - 1 - bit) : row << bit;
            low = low >>> width | high << -width;
            high >>>= width;
        }
        int order = cellWords > 1 ? Long.compareUnsigned(imageHigh, frontier[1]) : 0;
        if (order < 0 || (order == 0 && Long.compareUnsigned(imageLow, frontier[0]) < 0)) {
            frontier[cellWords - 1] = imageHigh;
            frontier[0] = imageLow;
        }
    }

    int[] candidatesStartingAt(int place) {
        IntList found = new IntList();
        for (int candidate = firstCandidateAt[place]; candidate >= 0; candidate = nextCandidate[candidate]) {
            found.add(candidate);
        }
        return found.toArray();
    }

    /** At how many later places something can start. */
    int startsAfter(int place) {
        return startsAfter[place];
    }
}
