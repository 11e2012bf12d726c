package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Makes a puzzle from a random fleet: it adds a given wherever reasoning of the grade gets stuck, and then takes away every
 * given that such reasoning can do without.
 */
public final class PuzzleMaker {
    /** After this much work, a given that is needed only to keep the grade will do. Large boards seldom have better. */
    private static final long WORK_FOR_THE_BEST = 400_000_000;

    private final RuleSet rules;
    private final Puzzle.Grade grade;
    private final SplitMix64 random;
    private final WorkBudget budget;
    private final PuzzleIndex index;
    private final Reasoner reasoner;

    private PuzzleMaker(RuleSet rules, Puzzle.Grade grade, long seed, long work) {
        this.rules = rules;
        this.grade = grade;
        random = new SplitMix64(seed);
        budget = new WorkBudget(work);
        index = PuzzleIndex.ofEmptyBoard(rules);
        reasoner = new Reasoner(index, budget);
    }

    public static Puzzle make(RuleSet anyRules, Puzzle.Grade grade, long seed, long work) {
        if (grade == Puzzle.Grade.EXPERT) {
            throw new RuleViolationException(List.of(Violation.of(
                    Violation.Kind.OUT_OF_RANGE,
                    Message.of(
                            "puzzle.too-hard",
                            "a puzzle is made easy, medium or hard; no harder one can be explained"))));
        }
        RuleSet rules = Puzzle.of(
                        anyRules,
                        Collections.nCopies(anyRules.height(), OptionalInt.empty()),
                        Collections.nCopies(anyRules.width(), OptionalInt.empty()))
                .rules();
        FleetSource fleets = RandomFleetSource.source(rules, Player.FIRST, FleetStyle.UNIFORM);
        PuzzleMaker maker = new PuzzleMaker(rules, grade, seed, work);
        Optional<Puzzle> found = Optional.empty();
        try {
            while (found.isEmpty() || work - maker.budget.left() < WORK_FOR_THE_BEST) {
                Optional<Puzzle> puzzle = maker.attempt(fleets.draw(maker.random.nextLong()));
                found = found.isPresent() ? found : puzzle;
                if (puzzle.isPresent() && maker.needsEveryGiven(puzzle.get())) {
                    return puzzle.get();
                }
            }
        } catch (GaveUpException spent) {
            return found.orElseThrow(() -> new GaveUpException(Message.of(
                    "search.no-puzzle",
                    "no {grade} puzzle was found within {work} steps of work; these rules may have none, so try another grade or board",
                    grade.name().toLowerCase(Locale.ROOT),
                    work)));
        }
        return found.get();
    }

    private Optional<Puzzle> attempt(Fleet fleet) {
        Puzzle bare = talliesOf(fleet);
        PencilGrid start = new PencilGrid(index, bare);
        Map<Cell, Puzzle.Part> givens = new LinkedHashMap<>();
        Puzzle.Grade plain = grade == Puzzle.Grade.EASY ? grade : Puzzle.Grade.MEDIUM;
        PencilGrid grid = new PencilGrid(start);
        for (reasoner.fillIn(grid, plain); !grid.isFilled(); reasoner.fillIn(grid, plain)) {
            Cell cell = anyOpenCell(grid, fleet);
            givens.put(cell, Solutions.partAt(fleet, cell));
            grid.mark(givens);
        }
        for (Cell cell : List.copyOf(givens.keySet())) {
            if (gradeOf(with(start, givens, cell)).isPresent()) {
                givens.remove(cell);
            }
        }
        Puzzle puzzle = bare.withGivens(givens);
        PencilGrid given = new PencilGrid(index, puzzle);
        // Where ships may touch, a filled grid can still be cut into ships in several ways.
        boolean isRight = gradeOf(given).equals(Optional.of(grade))
                && PuzzleSolver.solutions(given, budget, 2).size() == 1;
        return isRight ? Optional.of(puzzle) : Optional.empty();
    }

    /** Fills the grid in, and returns nothing if that takes harder steps than are wanted. */
    private Optional<Puzzle.Grade> gradeOf(PencilGrid grid) {
        Puzzle.Grade needed = reasoner.fillIn(grid, grade);
        return grid.isFilled() ? Optional.of(needed) : Optional.empty();
    }

    private static PencilGrid with(PencilGrid start, Map<Cell, Puzzle.Part> givens, Cell but) {
        Map<Cell, Puzzle.Part> others = new HashMap<>(givens);
        others.remove(but);
        PencilGrid grid = new PencilGrid(start);
        grid.mark(others);
        return grid;
    }

    private boolean needsEveryGiven(Puzzle puzzle) {
        PencilGrid start = new PencilGrid(index, puzzle.withGivens(Map.of()));
        return puzzle.givens().keySet().stream()
                .allMatch(cell -> PuzzleSolver.solutions(with(start, puzzle.givens(), cell), budget, 2)
                                .size()
                        > 1);
    }

    /** A deck tells more than water, so of a few cells that are drawn, the first deck is taken. */
    private Cell anyOpenCell(PencilGrid grid, Fleet fleet) {
        int[] open = Arrays.stream(index.cells)
                .filter(cell -> grid.markAt(cell) == PencilGrid.OPEN)
                .toArray();
        Cell cell = index.board.cell(open[random.below(open.length)]);
        for (int draw = 0; draw < 4 && fleet.shipAt(cell).isEmpty(); draw++) {
            cell = index.board.cell(open[random.below(open.length)]);
        }
        return cell;
    }

    private Puzzle talliesOf(Fleet fleet) {
        int[] rows = new int[rules.height()];
        int[] columns = new int[rules.width()];
        fleet.ships()
                .forEach(ship -> ship.cells().forEach(deck -> {
                    rows[deck.row()]++;
                    columns[deck.column()]++;
                }));
        return Puzzle.of(rules, tallies(rows), tallies(columns));
    }

    private static List<OptionalInt> tallies(int[] decks) {
        return Arrays.stream(decks).mapToObj(OptionalInt::of).collect(Collectors.toList());
    }
}
