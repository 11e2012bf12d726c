package io.github.battleship4j.examples.cli.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A puzzle's steps as text: the grade, then a numbered line a step, with what a supposition leads to below it. */
record Explanation(Letters letters) {
    String of(List<PuzzleStep> steps) {
        Puzzle.Grade grade = steps.stream()
                .map(PuzzleStep::grade)
                .max(Comparator.naturalOrder())
                .orElse(Puzzle.Grade.EASY);
        StringBuilder text = new StringBuilder("grade " + grade.name().toLowerCase(Locale.ROOT) + "\n");
        for (int number = 1; number <= steps.size(); number++) {
            PuzzleStep step = steps.get(number - 1);
            text.append(number).append(". ").append(lineOf(step));
            step.consequences().forEach(then -> text.append("      then: ").append(lineOf(then)));
        }
        return text.toString();
    }

    private String lineOf(PuzzleStep step) {
        return step.message() + cells(" Decks: ", step.decks()) + cells(" Water: ", step.water()) + "\n";
    }

    private String cells(String heading, List<Cell> cells) {
        return cells.isEmpty()
                ? ""
                : cells.stream().map(letters::format).collect(Collectors.joining(" ", heading, "."));
    }
}
