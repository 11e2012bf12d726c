package io.github.battleship4j.notation.rules;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.table.RuleRow;
import io.github.battleship4j.notation.table.RuleTable;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the rules of a rules file, a saved game or a view. */
public final class RulesReader {

    /** The keys of a rules file, which every other file has too. */
    public static final List<Key> KEYS = Key.joined(
            List.of(
                    Key.FORMAT,
                    Key.TITLE,
                    Key.BASE,
                    Key.BOARD,
                    Key.LETTERS,
                    Key.ISLANDS,
                    Key.SHIPS,
                    Key.ADD_SHIPS,
                    Key.MINES,
                    Key.MINE_COUNT,
                    Key.ABILITIES,
                    Key.ADD_ABILITIES,
                    Key.CLASS_SHOTS,
                    Key.POINTS),
            RuleTable.ROWS.stream().map(RuleRow::key).collect(Collectors.toList()));

    static final Map<String, Letters> ALPHABETS = Map.of(
            "latin", Letters.LATIN,
            "latin-without-j", Letters.LATIN_WITHOUT_J,
            "cyrillic", Letters.CYRILLIC,
            "cyrillic-with-short-i", Letters.CYRILLIC_WITH_SHORT_I);

    private static final int MOST_REASONS = 12;

    private final Document document;

    private final KnownRules known;

    private RulesReader(Document document, KnownRules known) {
        this.document = document;
        this.known = known;
    }

    public static RuleSet read(String text, KnownRules known) {
        if (!new Lines(text).iterator().hasNext()) {
            throw Line.NONE.fault(
                    MISSING, "rules.empty", "the text is empty; the shortest rules are \"base: classic\"");
        }
        return read(new Document(text, KEYS, AddedLines.keys(known)), known);
    }

    public static RuleSet read(Document document, KnownRules known) {
        return new RulesReader(document, known).checked(base -> base);
    }

    /** Without a {@code board} line, the size is what this makes of the base. */
    public static RuleSet read(Document document, UnaryOperator<RuleSet> resize) {
        return new RulesReader(document, new KnownRules(List.of())).checked(resize);
    }

    private RuleSet checked(UnaryOperator<RuleSet> resize) {
        RuleSet rules = rules(resize);
        requireUseOfClassShots(rules);
        return rules;
    }

    /** Rules can hold such numbers unused, so a text that the library wrote may have them. */
    private void requireUseOfClassShots(RuleSet rules) {
        boolean unused = Stream.of(Player.values())
                        .noneMatch(player -> rules.shots(player).kind() == Shots.Kind.PER_CLASS)
                && Stream.of(Player.values())
                        .flatMap(player -> rules.side(player).ships().stream())
                        .anyMatch(ships -> ships.shots() > 1);
        Optional<Line> line = document.lastLineOf(List.of(Key.CLASS_SHOTS.name()));
        if (unused && line.isPresent() && document.format().isEmpty()) {
            throw line.get()
                    .fault(
                            MISSING,
                            "rules.class-shots-unused",
                            "no volley goes by class-shots; add \"shots: per-class\", or remove this line");
        }
    }

    private RuleSet rules(UnaryOperator<RuleSet> resize) {
        RuleSet base = document.read(Key.BASE, cursor -> RuleSet.preset(cursor.choice(RuleSet.presetNames())))
                .orElse(RuleSet.classic());
        RuleSet board = board(resize.apply(base));
        RuleSet.Builder rules = board.toBuilder();
        document.read(Key.ISLANDS, cursor -> rules.islands(islands(cursor, board)));

        new SideReader(document).read(base).forEach(rules::side);
        RuleTable.ROWS.forEach(rule -> rule.read(document, rules));
        AddedLines.read(document, known, rules);
        try {
            return rules.build();
        } catch (RuleViolationException refused) {
            throw contradiction(refused.violations());
        }
    }

    /** The size and the letters come first, because cells cannot be read without them. */
    private RuleSet board(RuleSet base) {
        RuleSet sized = document.read(Key.BOARD, cursor -> size(cursor, base)).orElse(base);
        RuleSet.Builder board = sized.toBuilder();
        document.read(Key.LETTERS, RulesReader::letters).ifPresent(board::letters);
        RuleTable.LETTERED.read(document, board);
        return board.build();
    }

    private static RuleSet size(Cursor cursor, RuleSet base) {
        int width = cursor.number(Message.of("what.board-width", "the board's width"), 1, Limits.BOARD_SIDE);
        if (!cursor.takeSign(Words.TIMES)) {
            throw cursor.expected("expected.height", "x and the height, as in 12x10");
        }
        int height = cursor.number(Message.of("what.board-height", "the board's height"), 1, Limits.BOARD_SIDE);
        cursor.takeSign(",");
        return base.withBoard(
                width, height, cursor.hasItem() ? cursor.choice(Board.Kind.values()) : Board.Kind.RECTANGLE);
    }

    private static Letters letters(Cursor cursor) {
        Optional<String> quoted = cursor.quoted();
        String word = quoted.orElseGet(cursor::rest);
        if (word.length() > 4 * Limits.BOARD_SIDE) {
            throw cursor.fault(
                    OUT_OF_RANGE,
                    "letters.too-many",
                    "the columns are named by at most {most} letters",
                    Limits.BOARD_SIDE);
        }
        Letters alphabet = quoted.isPresent() ? null : ALPHABETS.get(Words.plain(word));
        if (quoted.isEmpty() && alphabet == null && couldMeanAlphabet(word)) {
            throw cursor.fault(
                    AMBIGUOUS,
                    "letters.alphabet",
                    "the named alphabets are {names}; to use this word's own letters, put it in quotes",
                    new TreeSet<>(ALPHABETS.keySet()));
        }
        return alphabet != null ? alphabet : Letters.of(word.replaceAll("(?<=^\\p{L}|[ \t,;]\\p{L})[ \t,;]++", ""));
    }

    /** Whether a word names an alphabet, or looks like a slip for such a name. */
    static boolean couldMeanAlphabet(String word) {
        String plain = Words.plain(word);
        return ALPHABETS.keySet().stream()
                .anyMatch(name -> plain.startsWith(name.substring(0, 3))
                        && (plain.contains("-")
                                || Words.nearest(plain, List.of(name)).isPresent()));
    }

    private static List<Cell> islands(Cursor cursor, RuleSet board) {
        Cells cells = new Cells(board);
        Grid grid = Grid.of(board);
        BitSet land = new BitSet();
        cursor.takeNone();
        while (cursor.hasItem()) {
            Cell corner = island(cursor, cells, board);
            Cell opposite = cursor.takeSign(Cells.DASHES) ? island(cursor, cells, board) : corner;
            int left = Math.min(corner.column(), opposite.column());
            int right = Math.max(corner.column(), opposite.column());
            for (int row = Math.min(corner.row(), opposite.row());
                    row <= Math.max(corner.row(), opposite.row());
                    row++) {
                land.set(row * grid.width() + left, row * grid.width() + right + 1);
            }
            cursor.takeSign("+");
        }
        return land.stream().mapToObj(grid::cell).collect(Collectors.toList());
    }

    private static Cell island(Cursor cursor, Cells cells, RuleSet board) {
        Cell cell = cells.read(cursor);
        if (!board.contains(cell)) {
            throw cursor.fault(
                    ILLEGAL,
                    "rules.island-off-board",
                    "the island at {cell} is off the {width}x{height} board; move it or make the board larger",
                    cells.format(cell),
                    board.width(),
                    board.height());
        }
        return cell;
    }

    /** Gives the reasons at once, each with the line that completes it. */
    private NotationException contradiction(List<Violation> violations) {
        Line first = lineOf(violations.get(0));
        Message problem = violations.get(0).translatable();
        for (Violation violation : violations.subList(1, Math.min(violations.size(), MOST_REASONS))) {
            problem = Message.of(
                    "list.also-in-line",
                    "{first}. Also, in line {line}: {second}",
                    problem,
                    lineOf(violation).number(),
                    violation.translatable());
        }
        return first.fault(ILLEGAL, problem);
    }

    private Line lineOf(Violation violation) {
        List<String> keys = switch (violation.kind()) {
            case VOLLEY_NEEDS_PASS -> List.of("shots", "after-hit");
            case SHOT_PER_SHIP_NEEDS_SINKINGS -> List.of("shots", "answers");
            case VITAL_CELL_NEEDS_SINKINGS -> List.of("answers");
            case CONTRADICTORY_RULES -> keysNamedIn(violation.message());
            default -> Key.namesOf(KEYS);
        };
        return violation
                .name()
                .filter(known.keys()::contains)
                .flatMap(key -> document.lastLineOf(Key.joined(List.of(key), keysNamedIn(violation.message()))))
                .or(() -> document.lastLineOf(keys))
                .or(() -> document.lastLineOf(Key.joined(Key.namesOf(KEYS), known.keys())))
                .orElseThrow();
    }

    private static List<String> keysNamedIn(String message) {
        List<String> keys = new ArrayList<>(List.of(message.split("[^a-z-]+")));
        keys.addAll(keys.contains(Key.ABILITIES.name()) ? List.of(Key.ADD_ABILITIES.name()) : List.of());
        return keys;
    }
}
