package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Visits a puzzle's solutions. After each guess it fills in all that plainly follows. It guesses where there are fewest
 * choices, and the more readily at a line, a ship or a cell that has often led to a contradiction.
 */
@Mutable
final class PuzzleSolver {
    private final PuzzleIndex index;
    private final WorkBudget budget;
    private final Predicate<IntList> isContent;
    private final int[] failuresOfLine;
    private final int[] failuresOfType;
    private final int[] failuresOfCell;
    private final IntList chosen = new IntList();

    private PuzzleSolver(PencilGrid grid, WorkBudget budget, Predicate<IntList> isContent) {
        index = grid.index;
        this.budget = budget;
        this.isContent = isContent;
        failuresOfLine = new int[grid.lines.length];
        failuresOfType = new int[index.ofType.length];
        failuresOfCell = new int[index.board.size()];
    }

    /** Shows the candidates of each solution to a visitor until it is content. The grid is left as it was. */
    static void visit(PencilGrid grid, WorkBudget budget, Predicate<IntList> isContent) {
        new PuzzleSolver(grid, budget, isContent).search(new PencilGrid(grid));
    }

    static List<int[]> solutions(PencilGrid grid, WorkBudget budget, int most) {
        List<int[]> found = new ArrayList<>();
        visit(grid, budget, layout -> found.add(layout.toArray()) && found.size() == most);
        return found;
    }

    static void spend(WorkBudget budget, long work) {
        budget.spend(work);
        if (budget.isSpent()) {
            throw new GaveUpException(
                    Message.of(
                            "search.puzzle",
                            "the puzzle was not finished within its budget of work; more givens, a smaller board or a larger budget make it easier"));
        }
    }

    private boolean search(PencilGrid grid) {
        while (propagate(grid)) {
            Guess guess = bestGuess(grid);
            if (guess.candidate < 0 && guess.cell < 0) {
                return isContent.test(chosen);
            }
            PencilGrid guessed = new PencilGrid(grid);
            if (guess.candidate >= 0) {
                guessed.place(guess.candidate);
                grid.strikeOut(guess.candidate);
                chosen.add(guess.candidate);
            } else {
                guessed.markDeck(guess.cell);
                grid.markWater(guess.cell);
            }
            if (search(guessed)) {
                return true;
            }
            if (guess.candidate >= 0) {
                chosen.removeLast();
            }
        }
        return false;
    }

    /** Returns false at a contradiction. */
    private boolean propagate(PencilGrid grid) {
        do {
            spend(budget, 300 + 5L * index.cells.length + grid.live.length);
            grid.strikeOutTooLong();
            if (!markUncoveredCells(grid) || !hasPlacesForAll(grid)) {
                return false;
            }
            for (int line = 0; line < grid.lines.length; line++) {
                if (grid.fails(line)) {
                    failuresOfLine[line]++;
                    return false;
                }
            }
        } while (fillLines(grid));
        return true;
    }

    private boolean markUncoveredCells(PencilGrid grid) {
        for (int cell : index.cells) {
            byte mark = grid.markAt(cell);
            if ((mark == PencilGrid.OPEN || mark == PencilGrid.DECK) && !index.covering[cell].meets(grid.live)) {
                if (mark == PencilGrid.DECK) {
                    failuresOfCell[cell]++;
                    return false;
                }
                grid.markWater(cell);
            }
        }
        return true;
    }

    private boolean hasPlacesForAll(PencilGrid grid) {
        for (int type = 0; type < failuresOfType.length; type++) {
            if (grid.left(type) > 0 && index.ofType[type].countIn(grid.live) < grid.left(type)) {
                failuresOfType[type]++;
                return false;
            }
        }
        return true;
    }

    /** Returns whether there was a line whose tally decides its open cells. */
    private static boolean fillLines(PencilGrid grid) {
        boolean filled = false;
        for (int line = 0; line < grid.lines.length; line++) {
            boolean isFull = grid.room(line) == 0;
            if (grid.open(line) > 0 && (isFull || grid.lacking(line) == grid.open(line))) {
                filled = true;
                for (int cell : grid.lines[line].cells()) {
                    if (isFull) {
                        grid.markWater(cell);
                    } else {
                        grid.markDeck(cell);
                    }
                }
            }
        }
        return filled;
    }

    /** A candidate to place or else a cell to put a deck on; neither once all ships are placed. */
    private static final class Guess {
        int candidate = -1;
        int cell = -1;
        double price = Double.POSITIVE_INFINITY;

        boolean isBeatenBy(double choices, int failures) {
            double other = (choices - 1) / (1 + failures);
            boolean isBeaten = other < price;
            price = Math.min(other, price);
            return isBeaten;
        }
    }

    private Guess bestGuess(PencilGrid grid) {
        Guess best = new Guess();
        for (int cell : index.cells) {
            if (grid.markAt(cell) == PencilGrid.DECK
                    && best.isBeatenBy(index.covering[cell].countIn(grid.live), failuresOfCell[cell])) {
                best.candidate = index.covering[cell].firstIn(grid.live);
            }
        }
        for (int type = 0; type < failuresOfType.length; type++) {
            if (grid.left(type) > 0
                    && best.isBeatenBy(
                            index.ofType[type].countIn(grid.live) - grid.left(type) + 1, failuresOfType[type])) {
                best.candidate = index.ofType[type].firstIn(grid.live);
            }
        }
        for (int line = 0; line < grid.lines.length; line++) {
            if (grid.lacking(line) > 0
                    && best.isBeatenBy(grid.open(line) - grid.lacking(line) + 1, failuresOfLine[line])) {
                best.candidate = -1;
                best.cell = firstOpenCell(grid, line);
            }
        }
        return best;
    }

    private static int firstOpenCell(PencilGrid grid, int line) {
        int at = 0;
        while (grid.markAt(grid.lines[line].cells()[at]) != PencilGrid.OPEN) {
            at++;
        }
        return grid.lines[line].cells()[at];
    }
}
