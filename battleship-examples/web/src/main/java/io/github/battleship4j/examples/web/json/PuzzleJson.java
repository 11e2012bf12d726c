package io.github.battleship4j.examples.web.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle without its solution.
 *
 * @param text the puzzle as a file, which the page sends back with each question
 */
public record PuzzleJson(
        String text,
        @JsonUnwrapped Headings headings,
        List<@Nullable Integer> rowTallies,
        List<@Nullable Integer> columnTallies,
        List<Given> givens,
        List<ClassJson> classes) {
    record Given(Cell cell, Puzzle.Part part) {}

    /** A hint. Its sentences are the reason, and then the steps that follow from a supposition. */
    public record Step(List<Cell> decks, List<Cell> water, List<String> sentences) {
        public static Step of(PuzzleStep step, Letters letters, Language language) {
            List<String> sentences = new ArrayList<>(List.of(language.say(step)));
            for (PuzzleStep next : step.consequences()) {
                // The board shows only the cells of the step itself.
                String cells = Stream.concat(next.decks().stream(), next.water().stream())
                        .map(letters::format)
                        .collect(Collectors.joining(" "));
                sentences.add((cells.isEmpty() ? "" : cells + ": ") + language.say(next));
            }
            return new Step(step.decks(), step.water(), sentences);
        }
    }

    public static PuzzleJson of(Puzzle puzzle) {
        return new PuzzleJson(
                Puzzles.format(puzzle),
                Headings.of(puzzle.rules()),
                puzzle.rows().stream().<@Nullable Integer>map(Json::orNull).toList(),
                puzzle.columns().stream().<@Nullable Integer>map(Json::orNull).toList(),
                puzzle.givens().entrySet().stream()
                        .map(given -> new Given(given.getKey(), given.getValue()))
                        .toList(),
                ClassJson.allOf(puzzle.rules()));
    }
}
