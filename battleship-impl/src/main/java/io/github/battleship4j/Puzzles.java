package io.github.battleship4j;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.notation.puzzles.PuzzleLink;
import io.github.battleship4j.notation.puzzles.PuzzleReader;
import io.github.battleship4j.notation.puzzles.PuzzleWriter;
import io.github.battleship4j.puzzles.PuzzleMaker;
import io.github.battleship4j.puzzles.Solutions;
import io.github.battleship4j.render.PuzzleSvg;
import io.github.battleship4j.util.WorkBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Solitaire Battleships: reading, solving, making, explaining and printing a {@link Puzzle}.
 *
 * <pre>{@code
 * Puzzle puzzle = Puzzles.make(RuleSet.classic(), Puzzle.Grade.MEDIUM, 1);
 * Puzzles.explain(puzzle).forEach(step -> System.out.println(step.message()));
 * }</pre>
 *
 * <p>Effort is limited in steps of work, as in {@link Analysis}, so the same arguments always give the same result. A method
 * that takes no amount has {@link #DEFAULT_WORK}. Each that searches throws a {@link GaveUpException} when its work is
 * spent. Those that speak of <em>the</em> solution throw a {@link RuleViolationException} unless there is exactly one.
 */
public final class Puzzles {
    /** The work allowed unless another amount is given: up to about half a minute, in a heap of 256 MiB. */
    public static final long DEFAULT_WORK = 20_000_000_000L;

    private Puzzles() {}

    /**
     * {@return the puzzle in a text}
     *
     * @param text the keys of a rules file, with {@code rows}, {@code columns} and {@code given}; or a grid as it is
     *     printed; or a link of puzz.link
     * @throws NotationException if it cannot be read, or plainly contradicts itself
     */
    public static Puzzle parse(String text) {
        return PuzzleReader.read(text);
    }

    /**
     * {@return the text that {@link #parse} reads}
     *
     * @param puzzle any puzzle
     */
    public static String format(Puzzle puzzle) {
        return PuzzleWriter.write(puzzle);
    }

    /**
     * {@return the puzzle as a link of puzz.link, which {@link #parse} reads too} It has neither the names of ships nor letters.
     *
     * @param puzzle any puzzle
     * @throws RuleViolationException if a link cannot say its rules
     */
    public static String toLink(Puzzle puzzle) {
        return PuzzleLink.write(puzzle);
    }

    /**
     * {@return no fleet, the one solution, or two of several}
     *
     * @param puzzle any puzzle
     */
    public static List<Fleet> solve(Puzzle puzzle) {
        return solve(puzzle, DEFAULT_WORK);
    }

    /**
     * {@return no fleet, the one solution, or two of several}
     *
     * @param puzzle any puzzle
     * @param work the most steps to spend, at least 1
     */
    public static List<Fleet> solve(Puzzle puzzle, long work) {
        return Solutions.upToTwo(puzzle, new WorkBudget(Analysis.checked(work)));
    }

    /**
     * {@return the exact number of solutions} Ships of one shape are interchangeable.
     *
     * @param puzzle any puzzle
     */
    public static BigInteger count(Puzzle puzzle) {
        return count(puzzle, DEFAULT_WORK);
    }

    /**
     * {@return the exact number of solutions}
     *
     * @param puzzle any puzzle
     * @param work the most steps to spend, at least 1
     */
    public static BigInteger count(Puzzle puzzle, long work) {
        return Solutions.count(puzzle, Analysis.checked(work));
    }

    /**
     * {@return a puzzle with exactly one solution} Without any one of its givens it has several; on a large board, it may
     * instead become harder than its grade.
     *
     * @param rules as {@link Puzzle#of} takes them
     * @param grade easy, medium or hard
     * @param seed the same seed gives the same puzzle on every JDK; a later version may make another
     * @throws RuleViolationException if the rules suit no puzzle, or no fleet fits them
     */
    public static Puzzle make(RuleSet rules, Puzzle.Grade grade, long seed) {
        return make(rules, grade, seed, DEFAULT_WORK);
    }

    /**
     * {@return a puzzle as {@link #make(RuleSet, Puzzle.Grade, long)} makes it, within another amount of work}
     *
     * @param rules as {@link Puzzle#of} takes them
     * @param grade easy, medium or hard
     * @param seed the same seed and work give the same puzzle
     * @param work the most steps to spend, at least 1
     */
    public static Puzzle make(RuleSet rules, Puzzle.Grade grade, long seed, long work) {
        return PuzzleMaker.make(rules, Objects.requireNonNull(grade), seed, Analysis.checked(work));
    }

    /**
     * {@return the steps by which a person would get from the givens to the solution}
     *
     * @param puzzle one with exactly one solution
     */
    public static List<PuzzleStep> explain(Puzzle puzzle) {
        return Solutions.steps(puzzle, Map.of(), Integer.MAX_VALUE, new WorkBudget(DEFAULT_WORK));
    }

    /**
     * {@return the grade of the hardest step that {@link #explain} takes}
     *
     * @param puzzle one with exactly one solution
     */
    public static Puzzle.Grade grade(Puzzle puzzle) {
        return explain(puzzle).stream()
                .map(PuzzleStep::grade)
                .max(Comparator.naturalOrder())
                .orElse(Puzzle.Grade.EASY);
    }

    /**
     * {@return the easiest step from a partly filled grid, unless it is full} Wrong marks are taken for open cells, so the
     * step is always true of the solution.
     *
     * @param puzzle one with exactly one solution
     * @param marks what the player has filled in, with or without the givens
     */
    public static Optional<PuzzleStep> nextStep(Puzzle puzzle, Map<Cell, Puzzle.Part> marks) {
        return Solutions.steps(puzzle, Map.copyOf(marks), 1, new WorkBudget(DEFAULT_WORK)).stream()
                .findFirst();
    }

    /**
     * {@return the marked cells that are not so in the solution, in reading order}
     *
     * @param puzzle one with exactly one solution
     * @param marks what the player has filled in
     */
    public static List<Cell> wrongMarks(Puzzle puzzle, Map<Cell, Puzzle.Part> marks) {
        return Solutions.wrongMarks(puzzle, Solutions.theOnly(puzzle, new WorkBudget(DEFAULT_WORK)), Map.copyOf(marks));
    }

    /**
     * {@return a page to print, as SVG, with the puzzles numbered from 1 and two abreast}
     *
     * @param puzzles any number
     * @param withSolutions whether the solutions follow them
     */
    public static String toSvg(List<Puzzle> puzzles, boolean withSolutions) {
        return toSvg(puzzles, withSolutions, Message::text);
    }

    /**
     * {@return a page to print, in another language}
     *
     * @param puzzles any number
     * @param withSolutions whether the solutions follow them
     * @param words translates each caption
     */
    public static String toSvg(List<Puzzle> puzzles, boolean withSolutions, Function<Message, String> words) {
        List<PuzzleSvg.Panel> panels = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            panels.add(new PuzzleSvg.Panel(
                    words.apply(Message.of("picture.puzzle", "Puzzle {number}", panels.size() + 1)),
                    puzzle,
                    List.of()));
        }
        for (int at = 0; withSolutions && at < puzzles.size(); at++) {
            Fleet solution = Solutions.theOnly(puzzles.get(at), new WorkBudget(DEFAULT_WORK));
            panels.add(new PuzzleSvg.Panel(
                    words.apply(Message.of("picture.solution", "Solution {number}", at + 1)),
                    puzzles.get(at),
                    solution.ships()));
        }
        return PuzzleSvg.page(panels, words);
    }
}
