package io.github.battleship4j.notation;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a title from a mistyped first rule, which must never be passed over in silence. */
final class TitleDetector {
    private static final int LONGEST = 300;
    private static final Pattern GAP = Pattern.compile("[ \t,;:=]+");
    private static final Pattern BEFORE_FIGURE = Pattern.compile("(\\p{L}{3})[^\\p{L}0-9 ]*+(?=[0-9])");
    private static final Pattern SIZE = Pattern.compile("[0-9]++-?[" + PieceReader.TIMES + "]-?[0-9]++");
    private static final Pattern TIME = Pattern.compile("[0-9]:(?=[0-9]{2})");
    private static final Pattern FIGURE_OR_DRAWING = Pattern.compile("[0-9]|[#.@]/");
    private static final Pattern VALUE_START = Pattern.compile("\\p{L}{0,2}[0-9].*|[#.@/]{2,}");

    private TitleDetector() {}

    static boolean isTitle(Line line) {
        if (!isProse(line)) {
            return false;
        }
        Optional<Heading> heading = Heading.of(line);
        if (heading.isEmpty()) {
            return !readsAsRule(words(new Cursor(line).rest()));
        }
        if (heading.get().isMove()
                || Words.nearest(heading.get().name(), FormatOne.KEYS).isPresent()) {
            return false;
        }
        // "Game 1: Anna against Boris" is a title, and "size: 20x20" is an unknown key.
        String value = new Cursor(line, heading.get().valueStart()).rest();
        List<String> words = words(value);
        return TIME.matcher(line.text()).find()
                || (words.size() > 1
                        && !FIGURE_OR_DRAWING.matcher(value).find()
                        && words.stream().noneMatch(TitleDetector::isValue));
    }

    /** Refuses a title that is only a size or a preset, unless other lines give that rule and it is plainly a name. */
    static void requireNoBareValue(Line title, Predicate<Key> isGiven) {
        String value = Words.plain(new Cursor(title).rest());
        boolean preset =
                FormatOne.PRESETS.indexOf(value) > 0 && !(value.equals(Key.MINES.name()) && isGiven.test(Key.MINES));
        Key lacking = SIZE.matcher(value).matches() ? Key.BOARD : Key.BASE;
        if ((preset || lacking.equals(Key.BOARD)) && !isGiven.test(lacking) && !isGiven.test(Key.FORMAT)) {
            throw title.fault(
                    AMBIGUOUS,
                    "text.title-or-value",
                    "did you mean \"{key}: {value}\"? If this is a title, put # before it",
                    lacking.name(),
                    title.text().trim());
        }
    }

    /** Whether a person could have typed the line, so that a binary file is not taken for a title. */
    static boolean isProse(Line line) {
        return line.text().length() <= LONGEST
                && line.text().chars().noneMatch(character -> Character.isISOControl(character) && character != '\t');
    }

    /** The key with which a line seems to start, though no colon follows. */
    static Optional<String> keyMeant(Line line) {
        List<String> words = isProse(line) ? words(line.text()) : List.of();
        return keyOf(words, 1).or(() -> keyOf(words, 2));
    }

    private static boolean readsAsRule(List<String> words) {
        for (int length = 1; length <= 2 && length < words.size(); length++) {
            Optional<String> key = keyOf(words, length);
            List<String> value = words.subList(length, words.size());
            boolean anyWordWillDo = key.equals(Optional.of(Key.LETTERS.name())) && value.size() == 1;
            if (key.isPresent()
                    && (anyWordWillDo
                            || isValue(String.join("-", value))
                            || value.stream()
                                    .limit(3)
                                    .anyMatch(word -> VALUE_START.matcher(word).matches()))) {
                return true;
            }
        }
        return false;
    }

    private static Optional<String> keyOf(List<String> words, int length) {
        return words.size() < length
                ? Optional.empty()
                : Words.nearest(String.join("-", words.subList(0, length)), FormatOne.KEYS);
    }

    private static List<String> words(String text) {
        return Stream.of(GAP.split(Words.trimmed(BEFORE_FIGURE.matcher(text).replaceAll("$1 "))))
                .map(Words::plain)
                .collect(Collectors.toList());
    }

    private static boolean isValue(String word) {
        return FormatOne.VALUES.contains(word) || FormatOne.PRESETS.contains(word);
    }
}
