package io.github.battleship4j.puzzles;

import io.github.battleship4j.analysis.Analyser;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The questions about a puzzle that take a search. */
public final class Solutions {
    private Solutions() {}

    public static List<Fleet> upToTwo(Puzzle puzzle, WorkBudget budget) {
        FleetProblem problem = FleetProblem.of(Evidence.of(puzzle));
        List<Fleet> fleets = new ArrayList<>();
        for (int[] layout : PuzzleSolver.solutions(new PencilGrid(new PuzzleIndex(problem), puzzle), budget, 2)) {
            fleets.add(FleetMapper.fleetOf(problem, layout, new SplitMix64(0)));
        }
        return List.copyOf(fleets);
    }

    public static BigInteger count(Puzzle puzzle, long work) {
        FleetProblem problem = FleetProblem.of(Evidence.of(puzzle));
        // With half the tallies withheld there may be too many solutions to visit, but then a sweep has few to keep
        // count of.
        if (2 * problem.constraints().size()
                <= puzzle.rows().size() + puzzle.columns().size()) {
            try {
                return Analyser.count(problem, work / 2, Analyser.limitFor(work / 2));
            } catch (GaveUpException tooWide) {
                return countOneByOne(problem, puzzle, work / 2);
            }
        }
        return countOneByOne(problem, puzzle, work);
    }

    private static BigInteger countOneByOne(FleetProblem problem, Puzzle puzzle, long work) {
        long[] count = {0};
        PuzzleSolver.visit(new PencilGrid(new PuzzleIndex(problem), puzzle), new WorkBudget(work), layout -> {
            count[0]++;
            return false;
        });
        return BigInteger.valueOf(count[0]);
    }

    /** Throws a {@link RuleViolationException} unless there is exactly one. */
    public static Fleet theOnly(Puzzle puzzle, WorkBudget budget) {
        List<Fleet> fleets = upToTwo(puzzle, budget);
        if (fleets.size() != 1) {
            throw new RuleViolationException(List.of(
                    fleets.isEmpty()
                            ? Violation.of(
                                    Violation.Kind.NO_FLEET_FITS,
                                    Message.of(
                                            "puzzle.no-solution",
                                            "the puzzle has no solution; a tally or a given is wrong"))
                            : Violation.of(
                                    Violation.Kind.SEVERAL_SOLUTIONS,
                                    Message.of(
                                            "puzzle.several-solutions",
                                            "the puzzle has several solutions; it needs another given"))));
        }
        return fleets.get(0);
    }

    static Puzzle.Part partAt(Fleet solution, Cell cell) {
        return solution.shipAt(cell).map(ship -> Puzzle.Part.of(ship, cell)).orElse(Puzzle.Part.WATER);
    }

    public static List<Cell> wrongMarks(Puzzle puzzle, Fleet solution, Map<Cell, Puzzle.Part> marks) {
        List<Cell> wrong = new ArrayList<>();
        new TreeMap<>(marks).forEach((cell, mark) -> {
            Puzzle.Part truth = partAt(solution, cell);
            if (!puzzle.rules().contains(cell)
                    || (mark == Puzzle.Part.SHIP ? truth == Puzzle.Part.WATER : mark != truth)) {
                wrong.add(cell);
            }
        });
        return List.copyOf(wrong);
    }

    /** So many of the steps that lead from the right ones among some marks to the solution. */
    public static List<PuzzleStep> steps(Puzzle puzzle, Map<Cell, Puzzle.Part> marks, int most, WorkBudget budget) {
        Fleet solution = theOnly(puzzle, budget);
        Map<Cell, Puzzle.Part> right = new HashMap<>(marks);
        wrongMarks(puzzle, solution, marks).forEach(right::remove);
        PuzzleIndex index = PuzzleIndex.ofEmptyBoard(puzzle.rules());
        PencilGrid grid = new PencilGrid(index, puzzle);
        grid.mark(right);
        Reasoner reasoner = new Reasoner(index, budget);
        List<PuzzleStep> steps = new ArrayList<>();
        while (steps.size() < most && !grid.isFilled()) {
            Step step = reasoner.next(grid, Puzzle.Grade.EXPERT).orElseGet(() -> reasoner.reveal(solution, grid));
            reasoner.take(step, grid);
            steps.add(step);
        }
        return List.copyOf(steps);
    }
}
