package io.github.battleship4j.examples.web;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.state.Poses;
import io.github.battleship4j.examples.web.state.Wire;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puzzles. The server keeps nothing: the page sends the puzzle and its marks with each question. */
final class PuzzleRoutes {
    private static final RuleSet RULES = RuleSet.classic();
    private static final Map<String, Puzzle.Grade> GRADES =
            Map.of("easy", Puzzle.Grade.EASY, "medium", Puzzle.Grade.MEDIUM, "hard", Puzzle.Grade.HARD);

    private final SearchQueue searches;

    /** A puzzle as a file, and the cells that the player has marked. */
    record Marks(String text, List<Cell> decks, List<Cell> water) {}

    /** A hint. Its sentences are the reason, and then the steps that follow from a supposition. */
    record Hint(List<Cell> decks, List<Cell> water, List<String> sentences) {
        static Hint of(PuzzleStep step, Language language) {
            List<String> sentences = new ArrayList<>(List.of(language.say(step)));
            for (PuzzleStep next : step.consequences()) {
                // The board shows only the cells of the step itself.
                String cells = Stream.concat(next.decks().stream(), next.water().stream())
                        .map(RULES.letters()::format)
                        .collect(Collectors.joining(" "));
                sentences.add((cells.isEmpty() ? "" : cells + ": ") + language.say(next));
            }
            return new Hint(step.decks(), step.water(), sentences);
        }
    }

    /** @param solution there once every deck is marked, and nothing wrongly */
    record Verdict(
            List<Cell> wrong, @Nullable Hint step, @Nullable Map<String, Object> solution) {}

    PuzzleRoutes(SearchQueue searches) {
        this.searches = searches;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/puzzle", this::make);
        routes.post("/api/puzzle/check", context -> judge(context, false));
        routes.post("/api/puzzle/hint", context -> judge(context, true));
    }

    private void make(Context context) {
        Puzzle.Grade grade = GRADES.get(String.valueOf(context.queryParam("grade")));
        if (grade == null) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The parameter \"grade\" must be easy, medium or hard.");
        }
        int number = Parameters.number(context, "number");
        context.json(sheet(searches.runAtOnce(() -> Puzzles.make(RULES, grade, number))));
    }

    private static Map<String, Object> sheet(Puzzle puzzle) {
        return Map.of(
                "text", Puzzles.format(puzzle),
                "columns",
                        IntStream.range(0, RULES.width())
                                .mapToObj(RULES.letters()::label)
                                .toList(),
                "rows",
                        IntStream.range(0, RULES.height())
                                .mapToObj(RULES.letters()::rowLabel)
                                .toList(),
                "lettered", RULES.lettered(),
                "rowTallies", tallies(puzzle.rows()),
                "columnTallies", tallies(puzzle.columns()),
                "givens",
                        puzzle.givens().entrySet().stream()
                                .map(given -> Map.of("cell", given.getKey(), "part", given.getValue()))
                                .toList(),
                "classes", Poses.allOf(RULES));
    }

    private static List<@Nullable Integer> tallies(List<OptionalInt> tallies) {
        return tallies.stream()
                .<@Nullable Integer>map(tally -> tally.isPresent() ? tally.getAsInt() : null)
                .toList();
    }

    private void judge(Context context, boolean withStep) throws IOException {
        Marks request = Json.read(context, Marks.class);
        Puzzle puzzle = Puzzles.parse(request.text());
        if (!puzzle.rules().equals(RULES)) {
            throw new Refusal(
                    HttpStatus.UNPROCESSABLE_CONTENT, "The web game has only puzzles of the classic board and fleet.");
        }
        Map<Cell, Puzzle.Part> marks = new HashMap<>();
        request.water().forEach(cell -> marks.put(cell, Puzzle.Part.WATER));
        request.decks().forEach(cell -> marks.put(cell, Puzzle.Part.SHIP));
        Language language = Parameters.language(context);
        context.json(searches.runAtOnce(() -> {
            // First, and within a budget, since the other two take as long as they need.
            List<Fleet> solutions = Puzzles.solve(puzzle, Analysis.QUICK_WORK);
            List<Cell> wrong = Puzzles.wrongMarks(puzzle, marks);
            Fleet solution = solutions.get(0);
            boolean solved = wrong.isEmpty()
                    && solution.ships().stream()
                            .allMatch(ship -> request.decks().containsAll(ship.cells()));
            Optional<PuzzleStep> step = withStep ? Puzzles.nextStep(puzzle, marks) : Optional.empty();
            return new Verdict(
                    wrong,
                    step.map(next -> Hint.of(next, language)).orElse(null),
                    solved ? new Wire(RULES).of(solution) : null);
        }));
    }
}
