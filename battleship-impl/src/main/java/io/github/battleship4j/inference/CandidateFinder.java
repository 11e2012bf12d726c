package io.github.battleship4j.inference;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.WorkBudget;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Lists the candidates. Where there is no room for all, it takes those that mark a constraint, and for each stencil those
 * in one stretch of water.
 */
@Mutable
final class CandidateFinder {
    private static final int MOST_MARKS = 4_000_000;
    private static final long WORK_PER_TRY = 20;
    private static final long WORK_PER_MARK = 25;

    private final OpenWater water;
    private final CellIndex board;
    private final ConstraintIndex index;
    private final List<CountConstraint> constraints;
    private final IntList codes = new IntList();
    private final IntList marks = new IntList();
    private final IntList firstMarks = new IntList();
    private final IntList ownMarks = new IntList();
    /** So many cells of constraints get all their candidates, however little room there is. */
    private final int leastCellsMet;

    private boolean isComplete = true;
    private long marksFound;

    CandidateFinder(
            OpenWater water,
            CellIndex board,
            ConstraintIndex index,
            List<CountConstraint> constraints,
            int leastCellsMet) {
        this.leastCellsMet = leastCellsMet;
        this.water = water;
        this.board = board;
        this.index = index;
        this.constraints = constraints;
    }

    /** To list them, and to go over their decks a few times afterwards. */
    static long workFor(long candidates, long decks) {
        return 40 * candidates + 5 * decks;
    }

    /** Each stencil has its first deck on at most so many open cells, from the cell that {@code start} gives for it. */
    Candidates find(Evidence evidence, int mostCells, IntUnaryOperator start, WorkBudget limit) {
        List<Stencil> stencils = water.stencils();
        int[] stretch = {};
        int from = -1;
        for (int number = 0; number < stencils.size(); number++) {
            Stencil stencil = stencils.get(number);
            if (water.left(stencil.type().id()) > 0) {
                int wanted = mostCells >= board.width() * board.height() ? 0 : start.applyAsInt(number);
                stretch = wanted == from ? stretch : openCells(wanted, mostCells);
                from = wanted;
                int[] cells = isComplete ? stretch : withConstrained(stretch, stencil, mostCells);
                int before = codes.size();
                marksFound = 0;
                int first = stencil.decks()[0];
                for (int cell : cells) {
                    if (!water.endsOnClosedCell(stencil, cell - first)) {
                        tryCorner(number, stencil, cell - first);
                    }
                }
                long found = (long) codes.size() - before;
                // A share takes as long to choose as to try.
                limit.spend((isComplete ? 1 : 2) * WORK_PER_TRY * cells.length
                        + workFor(found, found * stencil.decks().length)
                        + WORK_PER_MARK * marksFound);
                if (limit.isSpent()) {
                    throw tooManyPlaces();
                }
            }
        }
        firstMarks.add(marks.size());
        return new Candidates(evidence, stencils, codes.toArray(), firstMarks.toArray(), marks.toArray(), isComplete);
    }

    private int[] openCells(int from, int most) {
        IntList open = new IntList();
        int passed = 0;
        for (int cell = from;
                passed < board.size() && open.size() < most;
                cell = cell + 1 < board.size() ? cell + 1 : 0) {
            passed++;
            if (!water.isClosed(cell) && board.contains(cell)) {
                open.add(cell);
            }
        }
        isComplete &= passed == board.size();
        if (from > 0) {
            open.sort();
        }
        return open.toArray();
    }

    private int[] withConstrained(int[] stretch, Stencil stencil, int most) {
        if (constraints.isEmpty()) {
            return stretch;
        }
        BitSet firstDecks = new BitSet();
        int added = 0;
        for (CountConstraint constraint : constraints) {
            for (int at = 0;
                    at < constraint.cells().length && added < Math.max(most, leastCellsMet * stencil.decks().length);
                    at++) {
                for (int deck : stencil.decks()) {
                    firstDecks.set(Math.max(constraint.cells()[at] - deck + stencil.decks()[0], 0));
                    added++;
                }
            }
        }
        for (int cell : stretch) {
            firstDecks.set(cell);
        }
        return firstDecks.stream().toArray();
    }

    private void tryCorner(int number, Stencil stencil, int corner) {
        if (!water.isOnBoard(stencil, corner) || !water.allows(stencil, corner)) {
            return;
        }
        index.findMarks(stencil, corner, ownMarks);
        marksFound += ownMarks.size();
        if (marks.size() + ownMarks.size() > MOST_MARKS) {
            isComplete = false;
        } else if (index.allows(ownMarks)) {
            codes.add(Candidates.code(number, corner));
            firstMarks.add(marks.size());
            for (int mark = 0; mark < ownMarks.size(); mark++) {
                marks.add(ownMarks.get(mark));
            }
        }
    }

    static GaveUpException tooManyPlaces() {
        return new GaveUpException(
                Message.of(
                        "search.too-many-places",
                        "the ships can lie in too many places to list, and no layout was found among a share of them; a smaller board or fewer shapes make it easier"));
    }
}
