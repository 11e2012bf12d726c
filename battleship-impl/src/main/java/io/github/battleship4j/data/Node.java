package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.LATER_FORMAT;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;
import static io.github.battleship4j.api.NotationException.Kind.WRONG_ANSWER;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.notation.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One place in a tree that is being read. Every fault names the path to it, as in {@code history[3].move.cells}.
 *
 * @param isOpen whether unknown keys are passed over, here and below
 */
public record Node(@Nullable Object value, String path, boolean isOpen) {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "version";

    /** Above the longest value that the library writes, which is the drawing of a shape. */
    private static final int LONGEST_TEXT = 2 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    public static Map<String, Object> versioned(Map<String, Object> fields) {
        Map<String, Object> tree = new Fields().put(VERSION_KEY, VERSION).toMap();
        tree.putAll(fields);
        return tree;
    }

    /** The root of a tree. Its version comes first, because a later one may have keys that this one would call misspelt. */
    public static Node root(@Nullable Object tree) {
        return new Node(tree, "", false).ofKnownVersion();
    }

    /** For what a server writes, to which a later release may have added keys. */
    public Node open() {
        return new Node(value, path, true);
    }

    /** For what people also type, whose misspelt keys must not be lost. The library always writes the version. */
    public Node openIfWritten() {
        return optional(VERSION_KEY).isPresent() ? open() : this;
    }

    private Node ofKnownVersion() {
        optional(VERSION_KEY).ifPresent(version -> {
            if (version.number(1, Integer.MAX_VALUE) > VERSION) {
                throw version.fault(
                        LATER_FORMAT,
                        "data.later-version",
                        "this library reads plain data up to version {known}; use a newer version of battleship4j",
                        VERSION);
            }
        });
        return this;
    }

    /** Unless open, refuses every key but these. Any part may have a version, so that what was written alone can be put into a whole. */
    Node withKeys(List<String> keys) {
        ofKnownVersion();
        for (Object given : map().keySet()) {
            String key = String.valueOf(given);
            if (!isOpen && !keys.contains(key) && !key.equals(VERSION_KEY)) {
                throw Words.nearest(key, keys)
                        .map(near -> fault(
                                UNKNOWN,
                                "text.misspelt-key",
                                "there is no key \"{key}\"; did you mean \"{near}\"?",
                                key,
                                near))
                        .orElseGet(() -> fault(
                                UNKNOWN,
                                "data.unknown-key",
                                "there is no key \"{key}\"; the keys are {keys}",
                                key,
                                keys));
            }
        }
        return this;
    }

    Node withKeys(String... keys) {
        return withKeys(List.of(keys));
    }

    /** A null counts as absent. */
    Optional<Node> optional(String key) {
        return Optional.ofNullable(map().get(key))
                .map(child -> new Node(child, path.isEmpty() ? key : path + "." + key, isOpen));
    }

    Node get(String key) {
        return optional(key)
                .orElseThrow(() -> fault(MISSING, "data.key-missing", "the key \"{key}\" is missing; add it", key));
    }

    /** For a map whose keys are not fixed. */
    Map<String, Node> entries(int most) {
        requireAtMost(map().size(), most);
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Object key : map().keySet()) {
            entries.put(String.valueOf(key), get(String.valueOf(key)));
        }
        return entries;
    }

    private Map<?, ?> map() {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw expected("expected.map", "a map, which JSON calls an object");
    }

    <T> List<T> items(int most, Function<Node, T> reader) {
        if (!(value instanceof List<?> given)) {
            throw expected("expected.list", "a list");
        }
        requireAtMost(given.size(), most);
        List<T> items = new ArrayList<>(given.size());
        for (Object item : given) {
            Node node = new Node(item, path + "[" + items.size() + "]", isOpen);
            items.add(node.blame(() -> reader.apply(node)));
        }
        return items;
    }

    /** A list that is absent is empty. */
    <T> List<T> items(String key, int most, Function<Node, T> reader) {
        return optional(key).map(list -> list.items(most, reader)).orElse(List.of());
    }

    List<Cell> cells(String key, int most, RuleSet rules) {
        return items(key, most, item -> item.cell(rules));
    }

    private void requireAtMost(int count, int most) {
        if (count > most) {
            throw fault(
                    OUT_OF_RANGE,
                    "data.too-many",
                    "at most {most} item{most:s} may stand here, not {count}",
                    most,
                    count);
        }
    }

    /** Some libraries read every number as a double, so only its value counts. */
    int number(int least, int most) {
        double number = value instanceof Number given ? given.doubleValue() : Double.NaN;
        if (number != Math.floor(number)) {
            throw expected("expected.whole-number", "a whole number from {least} to {most}", least, most);
        }
        if (number < least || number > most) {
            throw fault(
                    OUT_OF_RANGE,
                    "data.out-of-range",
                    "the number must be from {least} to {most}, not {value}",
                    least,
                    most,
                    found());
        }
        return (int) number;
    }

    int number(String key, int least, int most, int otherwise) {
        return optional(key).map(number -> number.number(least, most)).orElse(otherwise);
    }

    boolean flag(String key, boolean otherwise) {
        Node flag = optional(key).orElse(new Node(otherwise, path, isOpen));
        if (flag.value instanceof Boolean given) {
            return given;
        }
        throw flag.expected("expected.boolean", "true or false");
    }

    String text() {
        if (!(value instanceof String text)) {
            throw expected("expected.string", "a string");
        }
        if (text.length() > LONGEST_TEXT) {
            throw fault(
                    OUT_OF_RANGE,
                    "text.too-long",
                    "the text is longer than {most} characters, the limit",
                    LONGEST_TEXT);
        }
        return text;
    }

    /** Hands the string to a step that knows nothing of paths. */
    <T> T text(Function<String, T> reader) {
        return blame(() -> reader.apply(text()));
    }

    /** A name, or numbers from 0: {@code [column, row]} or {@code {x, y}}. */
    Cell cell(RuleSet rules) {
        int last = Limits.BOARD_SIDE - 1;
        if (value instanceof Map) {
            return Cell.of(withKeys("x", "y").get("x").number(0, last), get("y").number(0, last));
        }
        if (value instanceof List<?> pair && pair.size() == 2) {
            List<Integer> numbers = items(2, number -> number.number(0, last));
            return Cell.of(numbers.get(0), numbers.get(1));
        }
        if (!(value instanceof String)) {
            throw expected("expected.data-cell", "a cell's name, or its column and row from 0 as a pair or as x and y");
        }
        return text(rules::parseCell);
    }

    Player player() {
        return number(1, 2) == 1 ? Player.FIRST : Player.SECOND;
    }

    /** A word that a later release has added reads as the last argument. */
    <T extends Enum<T>> T choice(T[] constants, T later) {
        return Words.of(constants).contains(Words.plain(text())) ? choice(constants) : later;
    }

    <T extends Enum<T>> T choice(T[] constants) {
        List<String> words = Words.of(constants);
        int index = words.indexOf(Words.plain(text()));
        if (index < 0) {
            throw fault(UNKNOWN, "data.unknown-value", "the value is one of {words}, not \"{value}\"", words, text());
        }
        return constants[index];
    }

    /** Refuses whatever is given here that is not as in a tree which the library wrote. Keys may be left out. */
    void requireAsIn(Object truth) {
        if (truth instanceof Map<?, ?> fields) {
            withKeys(fields.keySet().stream().map(String::valueOf).collect(Collectors.toList()));
            fields.forEach((key, field) -> optional(key.toString()).ifPresent(given -> given.requireAsIn(field)));
        } else if (truth instanceof List<?> list) {
            List<Node> given = items(list.size(), item -> item);
            for (int at = 0; at < list.size(); at++) {
                (at < given.size() ? given.get(at) : new Node(null, path + "[" + at + "]", isOpen))
                        .requireAsIn(list.get(at));
            }
        } else if (!truth.equals(value instanceof Number ? found() : value) && !isUnmarkedFind(truth)) {
            throw fault(
                    WRONG_ANSWER,
                    "data.contradicts",
                    "the rest gives {truth} here, not {value}; correct it or leave it out",
                    truth,
                    found());
        }
    }

    /** Stored views may show a revealed deck as water, or on the own grid as any other deck. */
    private boolean isUnmarkedFind(Object truth) {
        return path.contains(".marks[")
                && truth.equals(Words.of(Mark.FOUND))
                && (Words.of(Mark.BLANK).equals(value) || Words.of(Mark.SHIP).equals(value));
    }

    /** Runs a step that knows nothing of paths, and blames this place if the step refuses. */
    <T> T blame(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuleViolationException refused) {
            throw new NotationException(ILLEGAL, 0, path, refused.translatable());
        } catch (NotationException fault) {
            boolean isPlaced = !path.isEmpty()
                    && (fault.text().startsWith(path + ".") || fault.text().startsWith(path + "["));
            throw isPlaced || path.isEmpty()
                    ? fault
                    : new NotationException(fault.kind(), 0, path, fault.translatable());
        }
    }

    NotationException fault(NotationException.Kind kind, String key, String template, Object... values) {
        return new NotationException(kind, 0, path, Message.of(key, template, values));
    }

    NotationException expected(String key, String template, Object... values) {
        return fault(
                MALFORMED,
                "data.expected",
                "expected {what}, but found {found}",
                Message.of(key, template, values),
                found());
    }

    private Object found() {
        if (value instanceof Map || value instanceof List) {
            return value instanceof Map ? "{…}" : "[…]";
        }
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        return value instanceof String ? Message.of("plain.quoted", "\"{text}\"", value) : String.valueOf(value);
    }
}
