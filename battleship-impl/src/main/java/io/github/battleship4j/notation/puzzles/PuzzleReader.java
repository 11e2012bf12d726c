package io.github.battleship4j.notation.puzzles;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.rules.RulesReader;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Format;
import io.github.battleship4j.notation.text.Givens;
import io.github.battleship4j.notation.text.Heading;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.TitleDetector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a Solitaire puzzle: the keys of a rules file with tallies and givens, a printed grid, or a link. */
public final class PuzzleReader {
    private static final Pattern TALLY = Pattern.compile("[0-9?]++(\\.0)?");
    private static final Pattern WORD = Pattern.compile("\\p{L}++");

    private static final String DRAWN_SHIP = "[ \t,;.]*+[#@][ \t,;.#@]*+";
    private static final int MOST_PRINTED_LINES = 10 * Limits.PUZZLE_SIDE;

    private PuzzleReader() {}

    public static Puzzle read(String text) {
        List<Line> said = new ArrayList<>();
        List<Line> grid = new ArrayList<>();
        String key = "";
        for (Line line : new Lines(text)) {
            Optional<String> heading =
                    Heading.of(line.unquoted()).map(Heading::name).filter(name -> name.length() > 1);
            key = heading.orElse(line.text().matches(DRAWN_SHIP) ? key : "");
            if (key.equals(Key.ROWS.name()) || key.equals(Key.COLUMNS.name()) || said.size() > MOST_PRINTED_LINES) {
                return keyed(text);
            }
            said.add(line);
            boolean isComment = line.text().matches("[ \t]*+#.*\\p{L}{3}.*");
            if (heading.isEmpty() && !key.endsWith(Key.SHIPS.name()) && !isComment && !Format.isEnd(line.unquoted())) {
                grid.add(line);
            }
        }
        List<Line> links = said.stream().filter(PuzzleLink::isIn).collect(Collectors.toList());
        if (!links.isEmpty()) {
            return linked(links.get(0), said);
        }
        return grid.stream().anyMatch(line -> line.text().matches(".*[0-9].*")) ? printed(grid, said) : keyed(text);
    }

    private static Puzzle linked(Line link, List<Line> all) {
        for (Line line : all) {
            boolean isTitle = line.equals(all.get(0))
                    && TitleDetector.isProse(line)
                    && Heading.of(line).isEmpty();
            if (!line.equals(link) && !line.saysNothing() && !isTitle) {
                throw line.fault(
                        MALFORMED, "link.alone", "a link is a whole puzzle; remove this line, or start it with #");
            }
        }
        return PuzzleLink.read(link);
    }

    private static Puzzle printed(List<Line> lines, List<Line> all) {
        PrintedGrid grid = new PrintedGrid(lines);
        // The other lines keep their numbers.
        String[] others = new String[all.get(all.size() - 1).number()];
        Arrays.fill(others, "");
        all.stream().filter(line -> !lines.contains(line)).forEach(line -> others[line.number() - 1] = line.text());
        Document document = new Document(String.join("\n", others), RulesReader.KEYS, List.of(Key.GIVEN));
        RuleSet rules = RulesReader.read(
                document,
                base -> grid.columnLine()
                        .blame(() -> base.withBoard(
                                grid.columnTallies().size(), grid.rowTallies().size())));
        Map<Cell, Line> places = new HashMap<>();
        Map<Cell, Puzzle.Part> givens = grid.givens();
        givens.keySet().forEach(cell -> places.put(cell, grid.lineOf(cell)));
        return puzzle(document, rules, grid.rowTallies(), grid.columnTallies(), givens, places, grid.columnLine());
    }

    private static Puzzle keyed(String text) {
        Document document = new Document(text, RulesReader.KEYS, List.of(Key.ROWS, Key.COLUMNS, Key.GIVEN));
        List<String> rows = tallyWords(document, Key.ROWS);
        List<String> columns = tallyWords(document, Key.COLUMNS);
        RuleSet rules = RulesReader.read(
                document,
                base -> document.entry(Key.BOARD).isPresent()
                        ? base
                        : base.withBoard(sizeOf(columns, document, Key.COLUMNS), sizeOf(rows, document, Key.ROWS)));
        return puzzle(
                document,
                rules,
                rows,
                columns,
                new HashMap<>(),
                new HashMap<>(),
                document.entry(Key.COLUMNS).orElseThrow().line());
    }

    /** Adds the givens that are listed. A fault that no given or key explains is blamed on the line of tallies. */
    private static Puzzle puzzle(
            Document document,
            RuleSet rules,
            List<String> rows,
            List<String> columns,
            Map<Cell, Puzzle.Part> givens,
            Map<Cell, Line> lines,
            Line tallyLine) {
        for (Entry entry : document.entries(Key.GIVEN, Optional.empty())) {
            BiConsumer<Cell, Puzzle.Part> give = (cell, part) -> {
                entry.line().blame(() -> Givens.add(givens, cell, part, rules));
                lines.put(cell, entry.line());
            };
            entry.read(cursor -> listed(cursor, rules)).forEach(given -> give.accept(given.getKey(), given.getValue()));
            DrawnGivens.read(entry.below(), rules).forEach(give);
        }
        try {
            return Puzzle.of(rules, tallies(rows, rules.height()), tallies(columns, rules.width()))
                    .withGivens(givens);
        } catch (RuleViolationException refused) {
            Violation first = refused.violations().get(0);
            List<String> keys = first.name().map(List::of).orElse(List.of("base", "board", "mines", "mine-count"));
            throw first.cells().stream()
                    .map(lines::get)
                    .max(Comparator.comparingInt(Line::number))
                    .or(() -> document.lastLineOf(keys))
                    .orElse(tallyLine)
                    .fault(refused);
        }
    }

    private static List<String> tallyWords(Document document, Key key) {
        return document.read(key, cursor -> {
                    List<String> words = new ArrayList<>();
                    do {
                        words.add(cursor.take(TALLY)
                                .orElseThrow(() -> cursor.expected(
                                        "expected.tally", "a number of decks, or ? for one that is withheld"))
                                .replace(".0", ""));
                    } while (cursor.hasItem());
                    return words;
                })
                .orElseThrow(() -> Line.NONE.fault(
                        MISSING,
                        "puzzle.tallies-missing",
                        "the tallies of the {lines} are missing; give them as in \"{lines}: 2 4 ? 0\"",
                        key.name()));
    }

    private static int sizeOf(List<String> words, Document document, Key key) {
        int size = tallies(words, -1).size();
        if (size > Limits.PUZZLE_SIDE) {
            throw document.entry(key)
                    .orElseThrow()
                    .line()
                    .fault(
                            OUT_OF_RANGE,
                            "puzzle.too-large",
                            "a puzzle has at most {most} {lines}, not {count}",
                            Limits.PUZZLE_SIDE,
                            key.name(),
                            size);
        }
        return size;
    }

    /** Tallies are run together, a digit each, if one of the words can be no tally or they are too few for the board. */
    private static List<OptionalInt> tallies(List<String> words, int wanted) {
        String signs = String.join("", words);
        boolean areRunTogether = words.stream().anyMatch(word -> !word.matches("\\?|[1-9]?[0-9]"))
                || (words.size() != wanted && (words.size() == 1 || signs.length() == wanted));
        List<OptionalInt> tallies = new ArrayList<>();
        for (int at = 0; at < (areRunTogether ? signs.length() : words.size()); at++) {
            String word = areRunTogether ? signs.substring(at, at + 1) : words.get(at);
            tallies.add(word.equals("?") ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(word)));
        }
        return tallies;
    }

    private static List<Map.Entry<Cell, Puzzle.Part>> listed(Cursor cursor, RuleSet rules) {
        List<Map.Entry<Cell, Puzzle.Part>> givens = new ArrayList<>();
        Cells cells = new Cells(rules);
        cursor.takeNone();
        while (cursor.hasItem()) {
            Cell cell = cells.read(cursor);
            cursor.takeSign(":=-–—,;");
            String word = cursor.take(WORD)
                    .orElseThrow(() -> cursor.expected(
                            "expected.part", "what is in {cell}, such as water or single", cells.format(cell)));
            Line line = cursor.line();
            givens.add(Map.entry(cell, line.blame(() -> new Cursor(new Line(0, word)).choice(Puzzle.Part.values()))));
        }
        return givens;
    }
}
