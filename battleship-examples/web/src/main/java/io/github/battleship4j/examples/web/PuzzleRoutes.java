package io.github.battleship4j.examples.web;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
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
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puzzles. The server keeps nothing: the page sends the puzzle and its marks with each question. */
final class PuzzleRoutes {
    /** The page has room for no more, and a hint stays cheap. */
    private static final int LONGEST_SIDE = 16;

    private static final int MOST_SHAPES = 100;

    private static final Map<String, Puzzle.Grade> GRADES =
            Map.of("easy", Puzzle.Grade.EASY, "medium", Puzzle.Grade.MEDIUM, "hard", Puzzle.Grade.HARD);

    private final SearchQueue searches;

    /** A puzzle as a file, and the cells that the player has marked. */
    record Marks(String text, List<Cell> decks, List<Cell> water) {}

    record Text(String text) {}

    /** A hint. Its sentences are the reason, and then the steps that follow from a supposition. */
    record Hint(List<Cell> decks, List<Cell> water, List<String> sentences) {
        static Hint of(PuzzleStep step, Letters letters, Language language) {
            List<String> sentences = new ArrayList<>(List.of(language.say(step)));
            for (PuzzleStep next : step.consequences()) {
                // The board shows only the cells of the step itself.
                String cells = Stream.concat(next.decks().stream(), next.water().stream())
                        .map(letters::format)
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
        routes.post("/api/puzzle/read", this::read);
        routes.post("/api/puzzle/check", context -> judge(context, false));
        routes.post("/api/puzzle/hint", context -> judge(context, true));
    }

    private void make(Context context) {
        Puzzle.Grade grade = GRADES.get(String.valueOf(context.queryParam("grade")));
        if (grade == null) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The parameter \"grade\" must be easy, medium or hard.");
        }
        int number = Parameters.number(context, "number");
        context.json(sheet(searches.runAtOnce(() -> Puzzles.make(RuleSet.classic(), grade, number))));
    }

    private void read(Context context) throws IOException {
        Puzzle puzzle = Puzzles.parse(Json.read(context, Text.class).text());
        searches.runAtOnce(() -> solutionOf(puzzle));
        context.json(sheet(puzzle));
    }

    /** It comes first, and within a budget, since wrong marks and steps take as long as they need. */
    private static Fleet solutionOf(Puzzle puzzle) {
        RuleSet rules = puzzle.rules();
        int shapes = rules.side(Player.FIRST).ships().stream()
                .mapToInt(ships -> rules.orientations(ships).size())
                .sum();
        if (Math.max(rules.width(), rules.height()) > LONGEST_SIDE || shapes > MOST_SHAPES) {
            throw Refusal.of(HttpStatus.UNPROCESSABLE_CONTENT, "web.puzzle-too-large", LONGEST_SIDE, MOST_SHAPES);
        }
        List<Fleet> solutions = Puzzles.solve(puzzle, Analysis.QUICK_WORK);
        if (solutions.size() != 1) {
            throw Refusal.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    solutions.isEmpty() ? "web.puzzle-unsolvable" : "web.puzzle-not-unique");
        }
        return solutions.get(0);
    }

    private static Map<String, Object> sheet(Puzzle puzzle) {
        RuleSet rules = puzzle.rules();
        Map<Cell, Puzzle.Part> givens = new TreeMap<>(puzzle.givens());
        rules.islands().forEach(island -> givens.put(island, Puzzle.Part.WATER));
        Map<String, Object> sheet = new HashMap<>(Map.of(
                "text", Puzzles.format(puzzle),
                "columns",
                        IntStream.range(0, rules.width())
                                .mapToObj(rules.letters()::label)
                                .toList(),
                "rows",
                        IntStream.range(0, rules.height())
                                .mapToObj(rules.letters()::rowLabel)
                                .toList(),
                "lettered", rules.lettered(),
                "rowTallies", tallies(puzzle.rows()),
                "columnTallies", tallies(puzzle.columns()),
                "givens",
                        givens.entrySet().stream()
                                .map(given -> Map.of("cell", given.getKey(), "part", given.getValue()))
                                .toList(),
                "classes", Poses.allOf(rules)));
        try {
            sheet.put("link", Puzzles.toLink(puzzle));
        } catch (RuleViolationException beyondALink) {
            // The page then offers none.
        }
        return sheet;
    }

    private static List<@Nullable Integer> tallies(List<OptionalInt> tallies) {
        return tallies.stream()
                .<@Nullable Integer>map(tally -> tally.isPresent() ? tally.getAsInt() : null)
                .toList();
    }

    private void judge(Context context, boolean withStep) throws IOException {
        Marks request = Json.read(context, Marks.class);
        Puzzle puzzle = Puzzles.parse(request.text());

        Map<Cell, Puzzle.Part> marks = new HashMap<>();
        request.water().forEach(cell -> marks.put(cell, Puzzle.Part.WATER));
        request.decks().forEach(cell -> marks.put(cell, Puzzle.Part.SHIP));
        Language language = Parameters.language(context);
        context.json(searches.runAtOnce(() -> {
            Fleet solution = solutionOf(puzzle);
            List<Cell> wrong = Puzzles.wrongMarks(puzzle, marks);
            boolean solved = wrong.isEmpty()
                    && solution.ships().stream()
                            .allMatch(ship -> request.decks().containsAll(ship.cells()));
            Optional<PuzzleStep> step = withStep ? Puzzles.nextStep(puzzle, marks) : Optional.empty();
            return new Verdict(
                    wrong,
                    step.map(next -> Hint.of(next, puzzle.rules().letters(), language))
                            .orElse(null),
                    solved ? new Wire(puzzle.rules()).of(solution) : null);
        }));
    }
}
