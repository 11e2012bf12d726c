package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a title from a mistyped first rule, which must never be passed over in silence. */
public final class TitleDetector {
    private static final int LONGEST = 300;
    private static final Pattern GAP = Pattern.compile("[ \t,;:=]+");
    private static final Pattern BEFORE_FIGURE = Pattern.compile("(\\p{L}{3})[^\\p{L}0-9 ]*+(?=[0-9])");
    private static final Pattern SIZE = Pattern.compile("[0-9]++-?[" + Words.TIMES + "]-?[0-9]++");
    private static final Pattern TIME = Pattern.compile("[0-9]:(?=[0-9]{2})");
    private static final Pattern FIGURE_OR_DRAWING = Pattern.compile("[0-9]|[#.@]/");
    private static final Pattern VALUE_START = Pattern.compile("\\p{L}{0,2}[0-9].*|[#.@/]{2,}");

    /** What makes a sentence a rule, though it has no word of the format. */
    private static final List<String> RULE_TALK =
            List.of("may", "must", "can", "cannot", "never", "always", "every", "no", "not", "allowed", "twice");

    private final List<String> keys;
    private final Vocabulary vocabulary;

    TitleDetector(List<Key> keys, Vocabulary vocabulary) {
        this.keys = Key.namesOf(Key.joined(keys, Key.OF_VIEW));
        this.vocabulary = vocabulary;
    }

    boolean isTitle(Line line) {
        if (!isProse(line)) {
            return false;
        }
        Optional<Heading> heading = Heading.of(line);
        if (heading.isEmpty()) {
            return !readsAsRule(words(new Cursor(line).rest()));
        }
        if (heading.get().isMove() || Words.nearest(heading.get().name(), keys).isPresent()) {
            return false;
        }
        // "Game 1: Anna against Boris" is a title, and "size: 20x20" is an unknown key.
        String value = new Cursor(line, heading.get().valueStart()).rest();
        List<String> words = words(value);
        return TIME.matcher(line.text()).find()
                || (words.size() > 1
                        && !FIGURE_OR_DRAWING.matcher(value).find()
                        && words.stream().noneMatch(vocabulary::isValue));
    }

    /** Refuses a title that could be meant as a rule. It may name a key that the text goes on to give. */
    void requirePlain(Line title, Predicate<String> isGiven) {
        requireNoBareValue(title, isGiven);
        String text = new Cursor(title).rest();
        if (!vocabulary.ruleWordsIn(text).allMatch(isGiven)
                || !Collections.disjoint(Vocabulary.words(text), RULE_TALK)) {
            throw title.fault(
                    AMBIGUOUS,
                    "text.title-or-rule",
                    "did you mean {meant}? If this is a title, put \"title:\" before it",
                    vocabulary
                            .ruleMeant(text)
                            .orElseGet(
                                    () -> Message.of("what.any-rule", "a rule, which is a key, a colon and a value")));
        }
    }

    /** Refuses a title that is only a size or a preset, unless other lines give that rule and it is plainly a name. */
    private static void requireNoBareValue(Line title, Predicate<String> isGiven) {
        String value = Words.plain(new Cursor(title).rest());
        boolean preset =
                RuleSet.presetNames().indexOf(value) > 0 && !(value.equals(Key.MINES.name()) && isGiven.test(value));
        Key lacking = SIZE.matcher(value).matches() ? Key.BOARD : Key.BASE;
        if ((preset || lacking.equals(Key.BOARD))
                && !isGiven.test(lacking.name())
                && !isGiven.test(Key.FORMAT.name())) {
            throw title.fault(
                    AMBIGUOUS,
                    "text.title-or-value",
                    "did you mean \"{key}: {value}\"? If this is a title, put # before it",
                    lacking.name(),
                    title.text().trim());
        }
    }

    /** Whether a person could have typed the line, so that a binary file is not taken for a title. */
    public static boolean isProse(Line line) {
        return line.text().length() <= LONGEST
                && line.text().chars().noneMatch(character -> Character.isISOControl(character) && character != '\t');
    }

    /** The key with which a line seems to start, though no colon follows. */
    Optional<String> keyMeant(Line line) {
        List<String> words = isProse(line) ? words(line.text()) : List.of();
        return keyOf(words, 1).or(() -> keyOf(words, 2));
    }

    private boolean readsAsRule(List<String> words) {
        for (int length = 1; length <= 2 && length < words.size(); length++) {
            Optional<String> key = keyOf(words, length);
            List<String> value = words.subList(length, words.size());
            boolean anyWordWillDo = key.equals(Optional.of(Key.LETTERS.name())) && value.size() == 1;
            if (key.isPresent()
                    && (anyWordWillDo
                            || vocabulary.isValue(String.join("-", value))
                            || value.stream()
                                    .limit(3)
                                    .anyMatch(word -> VALUE_START.matcher(word).matches()))) {
                return true;
            }
        }
        return false;
    }

    private Optional<String> keyOf(List<String> words, int length) {
        return words.size() < length
                ? Optional.empty()
                : Words.nearest(String.join("-", words.subList(0, length)), keys);
    }

    private static List<String> words(String text) {
        return Stream.of(GAP.split(Words.trimmed(BEFORE_FIGURE.matcher(text).replaceAll("$1 "))))
                .map(Words::plain)
                .collect(Collectors.toList());
    }
}
