package io.github.battleship4j.api;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The checks that values make on their own parts. */
final class Require {
    private static final Pattern KEY = Pattern.compile("[a-z]+(-[a-z]+)*");

    private Require() {}

    /** The key and the words for the number make a message only if it is refused, since every cell is checked here. */
    static int inRange(String key, String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new RuleViolationException(List.of(outOfRange(Message.of(key, what), value, least, most)));
        }
        return value;
    }

    static int turns(int turns, int sides) {
        return inRange("what.quarter-turns", "a number of turns of an area", turns, 0, sides - 1);
    }

    static Violation outOfRange(Message what, int value, int least, int most) {
        return Violation.of(
                Violation.Kind.OUT_OF_RANGE,
                Message.of(
                        "value.out-of-range",
                        "{what} must be from {least} to {most}, not {value}",
                        what,
                        least,
                        most,
                        value));
    }

    /** A name is one visible line, so it can be shown and saved without changing what stands round it. */
    static String name(String name) {
        if (isPlainName(name)) {
            return name;
        }
        // Composed before it is measured, so that a name which was taken once is taken again.
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        String spaced = Text.withPlainSpaces(composed).trim().replaceAll(" +", " ");
        if (spaced.isEmpty() || spaced.length() > Limits.NAME_LENGTH || !Text.isVisible(spaced)) {
            throw refusal(
                    Violation.Kind.BAD_NAME,
                    "value.bad-name",
                    "a name is 1 to {most} visible characters on one line, not \"{name}\"",
                    Limits.NAME_LENGTH,
                    name);
        }
        return spaced;
    }

    // Most names are ASCII words, and one is checked for every answer that tells it.
    private static boolean isPlainName(String name) {
        char previous = ' ';
        for (int at = 0; at < name.length(); at++) {
            char character = name.charAt(at);
            if (character < ' ' || character > '~' || (character == ' ' && previous == ' ')) {
                return false;
            }
            previous = character;
        }
        return previous != ' ' && name.length() <= Limits.NAME_LENGTH;
    }

    static RuleViolationException refusal(Violation.Kind kind, String key, String template, Object... values) {
        return new RuleViolationException(List.of(Violation.of(kind, Message.of(key, template, values))));
    }

    /** A key or a note stands bare in every text, so it is one word that no number or cell can be. */
    static String key(String key) {
        if (key.length() > Limits.NAME_LENGTH || !KEY.matcher(key).matches()) {
            throw refusal(
                    Violation.Kind.BAD_NAME,
                    "value.bad-key",
                    "the key of a rule or a note is words of small Latin letters joined by hyphens, {most} characters at most, not \"{key}\"",
                    Limits.NAME_LENGTH,
                    key);
        }
        return key;
    }

    /** In the order of their names. */
    static Map<String, Integer> withNote(Map<String, Integer> notes, String name, int value) {
        Map<String, Integer> more = new TreeMap<>(notes);
        more.put(key(name), value);
        inRange("what.notes", "the number of an answer's notes", more.size(), 1, Limits.RULES);
        return Collections.unmodifiableMap(more);
    }
}
