package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the next step as a person would, the easiest kind first. Its grid's index holds every place on the empty board, so
 * that a candidate is struck out only for a reason that can be seen.
 */
final class Reasoner {
    /** The most steps between a supposition and its contradiction in a hard puzzle, and in any. */
    private static final int SHORT_SUPPOSITION = 5;

    private static final int LONG_SUPPOSITION = 25;

    private final PuzzleIndex index;
    private final WorkBudget budget;
    private final IntList ids = new IntList();
    private final IntList decks = new IntList();
    private final IntList water = new IntList();

    Reasoner(PuzzleIndex index, WorkBudget budget) {
        this.index = index;
        this.budget = budget;
    }

    /** A step of at most this grade, or a contradiction. */
    Optional<Step> next(PencilGrid grid, Puzzle.Grade hardest) {
        PuzzleSolver.spend(budget, 500 + 10L * index.cells.length);
        Optional<Step> step = byTallies(grid);
        step = step.isPresent() ? step : byDecks(grid, Puzzle.Grade.EASY);
        step = step.isPresent() || hardest == Puzzle.Grade.EASY ? step : byShipsLeft(grid);
        step = step.isPresent() || hardest.compareTo(Puzzle.Grade.HARD) < 0
                ? step
                : bySupposing(grid, Puzzle.Grade.HARD);
        return step.isPresent() || hardest != Puzzle.Grade.EXPERT ? step : bySupposing(grid, Puzzle.Grade.EXPERT);
    }

    void take(Step step, PencilGrid grid) {
        step.decks().forEach(cell -> grid.markDeck(index.board.index(cell)));
        step.water().forEach(cell -> grid.markWater(index.board.index(cell)));
    }

    /** Takes steps of at most a grade for as long as there are any, and returns the hardest grade that it needed. */
    Puzzle.Grade fillIn(PencilGrid grid, Puzzle.Grade hardest) {
        Puzzle.Grade needed = Puzzle.Grade.EASY;
        for (Optional<Step> step = next(grid, hardest); step.isPresent(); step = next(grid, hardest)) {
            take(step.get(), grid);
            needed = step.get().grade().compareTo(needed) > 0 ? step.get().grade() : needed;
        }
        return needed;
    }

    /** The step for when all reasoning fails. */
    Step reveal(Fleet solution, PencilGrid grid) {
        Cell found = Stream.concat(
                        solution.ships().stream().flatMap(ship -> ship.cells().stream()),
                        Arrays.stream(index.cells).mapToObj(index.board::cell))
                .filter(cell -> grid.markAt(index.board.index(cell)) == PencilGrid.OPEN)
                .findFirst()
                .orElseThrow();
        (solution.shipAt(found).isPresent() ? decks : water).add(index.board.index(found));
        return step(PuzzleStep.Kind.SEARCH, Puzzle.Grade.EXPERT, Map.of("cell", found), List.of())
                .orElseThrow();
    }

    private Optional<Step> byTallies(PencilGrid grid) {
        for (int line = 0; line < grid.lines.length; line++) {
            if (grid.fails(line)) {
                return aboutLine(line, PuzzleStep.Kind.LINE_FAILS, grid.lines[line].min());
            }
        }
        for (int line = 0; line < grid.lines.length; line++) {
            boolean isFull = grid.room(line) == 0;
            if (grid.open(line) > 0 && (isFull || grid.lacking(line) == grid.open(line))) {
                for (int cell : grid.lines[line].cells()) {
                    addIfOpen(grid, cell, isFull ? water : decks);
                }
                return isFull
                        ? aboutLine(line, PuzzleStep.Kind.LINE_FULL, grid.lines[line].min())
                        : aboutLine(line, PuzzleStep.Kind.LINE_NEEDS_ALL, grid.open(line));
            }
        }
        return Optional.empty();
    }

    private Optional<Step> aboutLine(int line, PuzzleStep.Kind kind, int count) {
        int rows = index.board.height();
        return line < rows
                ? step(kind, Puzzle.Grade.EASY, Map.of("row", line, "count", count), List.of())
                : step(kind, Puzzle.Grade.EASY, Map.of("column", line - rows, "count", count), List.of());
    }

    /** What all the ships that could lie on one deck agree on. */
    private Optional<Step> byDecks(PencilGrid grid, Puzzle.Grade grade) {
        for (int cell : index.cells) {
            if (grid.markAt(cell) != PencilGrid.DECK) {
                continue;
            }
            index.covering[cell].listIn(grid.live, ids);
            if (ids.size() == 0 || findShared(grid)) {
                PuzzleStep.Kind kind = PuzzleStep.Kind.SHIP_THAT_FITS;
                if (ids.size() == 0) {
                    kind = PuzzleStep.Kind.DECK_FAILS;
                } else if (grade == Puzzle.Grade.EASY && decks.size() > 0) {
                    kind = PuzzleStep.Kind.SHIP_GOES_ON;
                    water.clear();
                } else if (grade == Puzzle.Grade.EASY) {
                    kind = PuzzleStep.Kind.NO_TOUCHING;
                }
                return step(kind, grade, Map.of("cell", index.board.cell(cell)), List.of());
            }
        }
        return Optional.empty();
    }

    /** Notes the open cells that all listed candidates cover, or all lie beside, and returns whether there are any. */
    private boolean findShared(PencilGrid grid) {
        Stencil first = index.candidates.stencil(ids.get(0));
        int corner = index.candidates.corner(ids.get(0));
        budget.spend(4L * (first.decks().length + first.halo().length));
        for (int deck : first.decks()) {
            if (grid.markAt(corner + deck) == PencilGrid.OPEN && allReach(corner + deck, Stencil::decks)) {
                decks.add(corner + deck);
            }
        }
        for (int near : first.halo()) {
            if (grid.markAt(corner + near) == PencilGrid.OPEN
                    && index.board.contains(corner + near)
                    && allReach(corner + near, Stencil::halo)) {
                water.add(corner + near);
            }
        }
        return decks.size() + water.size() > 0;
    }

    private boolean allReach(int cell, Function<Stencil, int[]> steps) {
        for (int at = 1; at < ids.size(); at++) {
            int id = ids.get(at);
            if (Arrays.binarySearch(steps.apply(index.candidates.stencil(id)), cell - index.candidates.corner(id))
                    < 0) {
                return false;
            }
        }
        return true;
    }

    private Optional<Step> byShipsLeft(PencilGrid marked) {
        PencilGrid grid = withFoundShipsPlaced(marked);
        for (ShipType type : index.problem.types()) {
            int left = grid.left(type.id());
            index.ofType[type.id()].listIn(grid.live, ids);
            if (ids.size() < left) {
                return aboutShips(PuzzleStep.Kind.SHIP_FAILS, type, left);
            }
            for (int at = 0; ids.size() == left && at < left; at++) {
                for (int deck = 0; deck < type.size(); deck++) {
                    addIfOpen(grid, index.candidates.cell(ids.get(at), deck), decks);
                }
            }
            if (decks.size() > 0 || (left == 1 && findShared(grid))) {
                return aboutShips(
                        ids.size() == left ? PuzzleStep.Kind.ONLY_PLACE : PuzzleStep.Kind.ALL_PLACES, type, ids.size());
            }
        }
        Optional<Step> step = byDecks(grid, Puzzle.Grade.MEDIUM);
        for (int at = 0; step.isEmpty() && at < index.cells.length; at++) {
            if (grid.markAt(index.cells[at]) == PencilGrid.OPEN && !index.covering[index.cells[at]].meets(grid.live)) {
                water.add(index.cells[at]);
            }
        }
        return water.size() == 0 ? step : step(PuzzleStep.Kind.NO_SHIP_FITS, Puzzle.Grade.MEDIUM, Map.of(), List.of());
    }

    private Optional<Step> aboutShips(PuzzleStep.Kind kind, ShipType type, int count) {
        return step(kind, Puzzle.Grade.MEDIUM, Map.of("size", type.size(), "count", count), List.of());
    }

    /** A ship is found when all its decks are marked, and no other could lie on one of them. */
    private PencilGrid withFoundShipsPlaced(PencilGrid marked) {
        PuzzleSolver.spend(budget, 500 + 10L * index.candidates.count());
        PencilGrid grid = new PencilGrid(marked);
        grid.strikeOutTooLong();
        for (boolean hasFound = true; hasFound; ) {
            hasFound = false;
            for (int cell : index.cells) {
                if (grid.markAt(cell) == PencilGrid.DECK && index.covering[cell].countIn(grid.live) == 1) {
                    int id = index.covering[cell].firstIn(grid.live);
                    if (isAllMarked(grid, id)) {
                        grid.place(id);
                        hasFound = true;
                    }
                }
            }
        }
        return grid;
    }

    private boolean isAllMarked(PencilGrid grid, int id) {
        for (int deck : index.candidates.stencil(id).decks()) {
            if (grid.markAt(index.candidates.corner(id) + deck) != PencilGrid.DECK) {
                return false;
            }
        }
        return true;
    }

    /** The supposition that fails soonest. */
    private Optional<Step> bySupposing(PencilGrid grid, Puzzle.Grade grade) {
        int most = 1 + (grade == Puzzle.Grade.HARD ? SHORT_SUPPOSITION : LONG_SUPPOSITION);
        Optional<Step> best = Optional.empty();
        for (int cell : index.cells) {
            for (int trial = 0; trial < 2 && most > 1 && grid.markAt(cell) == PencilGrid.OPEN; trial++) {
                boolean supposesDeck = trial == 0;
                List<PuzzleStep> consequences = contradictionOf(grid, cell, supposesDeck, most);
                if (!consequences.isEmpty()) {
                    (supposesDeck ? water : decks).add(cell);
                    PuzzleStep.Kind kind = supposesDeck ? PuzzleStep.Kind.SUPPOSE_DECK : PuzzleStep.Kind.SUPPOSE_WATER;
                    best = step(kind, grade, Map.of("cell", index.board.cell(cell)), consequences);
                    most = consequences.size() - 1;
                }
            }
        }
        return best;
    }

    /** The steps up to a contradiction, or none if it takes more than so many. */
    private List<PuzzleStep> contradictionOf(PencilGrid before, int cell, boolean supposesDeck, int most) {
        PencilGrid grid = new PencilGrid(before);
        if (supposesDeck) {
            grid.markDeck(cell);
        } else {
            grid.markWater(cell);
        }
        List<PuzzleStep> steps = new ArrayList<>();
        while (steps.size() < most) {
            Optional<Step> step = next(grid, Puzzle.Grade.MEDIUM);
            if (step.isEmpty()) {
                break;
            }
            steps.add(step.get());
            if (step.get().isContradiction()) {
                return List.copyOf(steps);
            }
            take(step.get(), grid);
        }
        return List.of();
    }

    private static void addIfOpen(PencilGrid grid, int cell, IntList cells) {
        if (grid.markAt(cell) == PencilGrid.OPEN) {
            cells.add(cell);
        }
    }

    /** Makes a step of the cells that were noted, and forgets them. */
    private Optional<Step> step(
            PuzzleStep.Kind kind, Puzzle.Grade grade, Map<String, Object> arguments, List<PuzzleStep> consequences) {
        return Optional.of(new Step(
                kind,
                grade,
                drained(decks),
                drained(water),
                arguments,
                consequences,
                index.problem.rules().letters()));
    }

    private List<Cell> drained(IntList cells) {
        cells.sortDistinct();
        Cell[] drained = new Cell[cells.size()];
        while (cells.size() > 0) {
            drained[cells.size() - 1] = index.board.cell(cells.removeLast());
        }
        return List.of(drained);
    }
}
