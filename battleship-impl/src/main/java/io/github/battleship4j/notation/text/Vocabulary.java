package io.github.battleship4j.notation.text;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The words of the rules that a reader knows. A title or a bare name that holds one could be read in two ways, and is
 * refused. The words come from the keys, so a new rule needs no entry here.
 */
public final class Vocabulary {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}0-9]++");

    /** Parts of keys and values that are also everyday words in the name of a ship or of a game. */
    private static final List<String> EVERYDAY = List.of(
            "ship", "ships", "add", "on", "after", "end", "paper", "class", "enemy", "title", "base", "board", "format",
            "large", "classic", "german", "mine", "near", "deck", "free", "row", "rows");

    private final List<Key> keys;
    private final List<String> ruleWords;

    Vocabulary(List<Key> keys) {
        this.keys = keys;
        ruleWords = phrases()
                .flatMap(phrase -> words(phrase).stream())
                .filter(word -> !EVERYDAY.contains(word))
                .distinct()
                .collect(Collectors.toList());
    }

    /** The words of rules in this text, in the format's spelling. */
    public Stream<String> ruleWordsIn(String text) {
        return words(text).stream().flatMap(typed -> ruleWord(typed).stream());
    }

    /** The key, with a value if one is named too, that most of the words of this text belong to. */
    public Optional<Message> ruleMeant(String text) {
        List<String> words = words(text);
        List<String> named = ruleWordsIn(text).collect(Collectors.toList());
        return phrases()
                .filter(phrase -> !Collections.disjoint(words(phrase), named))
                .max(Comparator.comparingLong((String phrase) -> words(phrase).stream()
                                .filter(word -> named.contains(word) || words.contains(word))
                                .count())
                        .thenComparing(phrase -> -words(phrase).size()))
                .map(rule -> Message.of("plain.quoted", "\"{text}\"", rule));
    }

    /** Whether the word marks the value of some key. */
    boolean isValue(String word) {
        return List.of("yes", "no", "strike", "scan").contains(word)
                || RuleSet.presetNames().contains(word)
                || keys.stream()
                        .anyMatch(key -> !key.takesDrawing() && key.words().contains(word));
    }

    /** Every key, alone and with each of its words. */
    private Stream<String> phrases() {
        return keys.stream()
                .flatMap(key ->
                        Stream.concat(Stream.of("…"), key.words().stream()).map(value -> key.name() + ": " + value));
    }

    /** The word of the format that a typed one is, or is a slip for, or is another form of, as "diagonally" is. */
    private Optional<String> ruleWord(String typed) {
        if (EVERYDAY.contains(typed)) {
            return Optional.empty();
        }
        return ruleWords.stream()
                .filter(typed::equals)
                .findFirst()
                .or(() ->
                        ruleWords.stream().filter(word -> isFormOf(typed, word)).findFirst());
    }

    private static boolean isFormOf(String typed, String word) {
        String stem = word.replaceFirst("(?:ing|ed|s)$", "");
        return (stem.length() >= 4
                        && typed.startsWith(stem)
                        && typed.substring(stem.length()).matches("|s|es|ed|ing|ly|able"))
                || (word.length() >= 6 && Words.slips(typed, word) <= (word.length() >= 8 ? 2 : 1));
    }

    static List<String> words(String text) {
        return Stream.of(GAP.split(text))
                .map(Words::plain)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toList());
    }
}
