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
import io.github.battleship4j.examples.web.json.FleetJson;
import io.github.battleship4j.examples.web.json.Json;
import io.github.battleship4j.examples.web.json.PuzzleJson;
import io.github.battleship4j.examples.web.json.Requests;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puzzles. The server keeps nothing: the page sends the puzzle and its marks with each question. */
final class PuzzleRoutes {
    private static final RuleSet RULES = RuleSet.classic();
    private static final Map<String, Puzzle.Grade> GRADES =
            Map.of("easy", Puzzle.Grade.EASY, "medium", Puzzle.Grade.MEDIUM, "hard", Puzzle.Grade.HARD);

    private final SearchQueue searches;

    /** @param solution there once every deck is marked, and nothing wrongly */
    record Verdict(
            List<Cell> wrong,
            PuzzleJson.@Nullable Step step,
            @Nullable FleetJson solution) {}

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
        context.json(PuzzleJson.of(searches.run(() -> Puzzles.make(RULES, grade, number))));
    }

    private void judge(Context context, boolean withStep) throws IOException {
        Requests.PuzzleMarks request = Json.read(context, Requests.PuzzleMarks.class);
        Puzzle puzzle = Puzzles.parse(request.text());
        if (!puzzle.rules().equals(RULES)) {
            throw new Refusal(
                    HttpStatus.UNPROCESSABLE_CONTENT, "The web game has only puzzles of the classic board and fleet.");
        }
        Map<Cell, Puzzle.Part> marks = new HashMap<>();
        request.water().forEach(cell -> marks.put(cell, Puzzle.Part.WATER));
        request.decks().forEach(cell -> marks.put(cell, Puzzle.Part.SHIP));
        Language language = Parameters.language(context);
        context.json(searches.run(() -> {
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
                    step.map(next -> PuzzleJson.Step.of(next, RULES.letters(), language))
                            .orElse(null),
                    solved ? FleetJson.of(solution) : null);
        }));
    }
}
