package io.github.battleship4j.examples.cli.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.examples.language.Language;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A puzzle's steps as text: the grade, then a numbered line a step, with what a supposition leads to below it. */
record Explanation(Letters letters, Language language) {
    String of(Puzzle.Grade grade, List<PuzzleStep> steps) {
        StringBuilder text = new StringBuilder("grade " + grade.name().toLowerCase(Locale.ROOT) + "\n");
        for (int number = 1; number <= steps.size(); number++) {
            PuzzleStep step = steps.get(number - 1);
            text.append(number).append(". ").append(lineOf(step));
            step.consequences()
                    .forEach(then -> text.append(" ".repeat(6)).append(language.text("puzzle.then", lineOf(then))));
        }
        return text.toString();
    }

    private String lineOf(PuzzleStep step) {
        return language.say(step) + cells("puzzle.decks", step.decks()) + cells("puzzle.water", step.water()) + "\n";
    }

    private String cells(String key, List<Cell> cells) {
        return cells.isEmpty()
                ? ""
                : " " + language.text(key, cells.stream().map(letters::format).collect(Collectors.joining(" ")));
    }
}
