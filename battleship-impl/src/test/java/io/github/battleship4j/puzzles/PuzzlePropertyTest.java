package io.github.battleship4j.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Scenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class PuzzlePropertyTest {
    private static final RuleSet SMALL = RuleSet.classic().withBoard(7, 6).withShips(3, 2, 2, 1, 1);

    /** The tallies of a random fleet under any rules, some of them withheld, and some givens. */
    private static Puzzle puzzleOf(Scenario scenario, long seed) {
        Random random = new Random(seed);
        RuleSet rules = scenario.rules().withMines(0);
        List<Cell> decks = scenario.firstFleet().ships().stream()
                .flatMap(ship -> ship.cells().stream())
                .toList();
        int withheld = random.nextInt(3) * 45;
        Function<IntFunction<Predicate<Cell>>, IntFunction<OptionalInt>> tally = isIn -> line -> random.nextInt(100)
                        < withheld
                ? OptionalInt.empty()
                : OptionalInt.of((int) decks.stream().filter(isIn.apply(line)).count());
        Map<Cell, Puzzle.Part> givens = new HashMap<>();
        for (Cell cell : NaiveGeometry.board(rules)) {
            if (random.nextInt(12) == 0) {
                givens.put(
                        cell,
                        scenario.firstFleet()
                                .shipAt(cell)
                                .map(ship -> random.nextInt(3) == 0 ? Puzzle.Part.SHIP : Puzzle.Part.of(ship, cell))
                                .orElse(Puzzle.Part.WATER));
            }
        }
        return Puzzle.of(
                        rules,
                        IntStream.range(0, rules.height())
                                .mapToObj(tally.apply(row -> cell -> cell.row() == row))
                                .toList(),
                        IntStream.range(0, rules.width())
                                .mapToObj(tally.apply(column -> cell -> cell.column() == column))
                                .toList())
                .withGivens(givens);
    }

    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void solutionsAndCountsAreTheNaiveOnes(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Assume.that(scenario.firstFleet().ships().size() <= 3
                && scenario.rules().width() * scenario.rules().height() <= 42);
        Puzzle puzzle = puzzleOf(scenario, seed);
        List<Set<List<Cell>>> naive = NaiveSolver.solutionsOf(puzzle);
        assertThat(naive).contains(NaiveSolver.cellsOf(scenario.firstFleet().ships()));
        assertThat(Puzzles.count(puzzle)).isEqualTo(naive.size());
        assertThat(Puzzles.solve(puzzle))
                .hasSize(Math.min(naive.size(), 2))
                .allMatch(fleet -> naive.contains(NaiveSolver.cellsOf(fleet.ships())));
    }

    @Property(seed = "2", tries = 300, shrinking = ShrinkingMode.OFF)
    void everyPuzzleIsReadBackAndEveryStepIsTrue(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Puzzle puzzle = puzzleOf(scenario, seed);
        assertThat(Puzzles.parse(Puzzles.format(puzzle))).isEqualTo(puzzle);
        boolean isUnique = Puzzles.solve(puzzle).size() == 1;
        Statistics.label("one solution")
                .collect(isUnique)
                .coverage(checker -> checker.check(true).count(count -> count >= 50));
        if (isUnique) {
            assertExplains(puzzle, scenario.firstFleet());
        }
    }

    @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
    void aMadePuzzleHasOneSolutionItsGradeAndNoNeedlessGiven(@ForAll Touching touching, @ForAll long seed) {
        Puzzle.Grade grade = List.of(Puzzle.Grade.EASY, Puzzle.Grade.MEDIUM, Puzzle.Grade.HARD)
                .get(Math.floorMod(seed, 3));
        Puzzle puzzle = Puzzles.make(SMALL.withTouching(touching), grade, seed);
        assertThat(NaiveSolver.solutionsOf(puzzle)).hasSize(1);
        assertThat(Puzzles.grade(puzzle)).isEqualTo(grade);
        for (Cell given : puzzle.givens().keySet()) {
            Map<Cell, Puzzle.Part> others = new HashMap<>(puzzle.givens());
            others.remove(given);
            assertThat(NaiveSolver.solutionsOf(puzzle.withGivens(others))).hasSizeGreaterThan(1);
        }
        assertExplains(puzzle, Puzzles.solve(puzzle).get(0));
    }

    /** Each cell is decided once and rightly, and a player who follows the steps is offered the same ones as hints. */
    static void assertExplains(Puzzle puzzle, Fleet solution) {
        Map<Cell, Puzzle.Part> marks = new HashMap<>(puzzle.givens());
        List<PuzzleStep> steps = Puzzles.explain(puzzle);
        for (PuzzleStep step : steps) {
            assertThat(step.decks())
                    .as("%s", step)
                    .allMatch(cell -> solution.shipAt(cell).isPresent() && marks.put(cell, Puzzle.Part.SHIP) == null);
            assertThat(step.water())
                    .as("%s", step)
                    .allMatch(cell -> solution.shipAt(cell).isEmpty() && marks.put(cell, Puzzle.Part.WATER) == null);
            assertThat(step.message()).endsWith(".");
            step.consequences().forEach(then -> assertThat(then.message()).endsWith("."));
            int next = steps.indexOf(step) + 1;
            if (next == steps.size() / 2 || next == steps.size()) {
                assertThat(Puzzles.nextStep(puzzle, marks))
                        .isEqualTo(steps.stream().skip(next).findFirst());
            }
        }
        assertThat(NaiveGeometry.board(puzzle.rules()))
                .allMatch(cell -> marks.containsKey(cell) || puzzle.rules().isIsland(cell));
    }
}
