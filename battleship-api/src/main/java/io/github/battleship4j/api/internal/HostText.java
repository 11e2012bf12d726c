package io.github.battleship4j.api.internal;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The checks on what a host adds to a game in its own words: its tags, and the reason of a forfeit. */
public final class HostText {
    private HostText() {}

    /**
     * {@return the text as a saved game will read it back}
     *
     * @param text one visible line, which may be empty
     */
    public static String checked(String text) {
        if (text.length() <= Limits.TEXT_LENGTH && text.codePoints().allMatch(HostText::isVisible)) {
            String composed = Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\p{Zs}", " ");
            if (composed.length() <= Limits.TEXT_LENGTH && !hasHeapOfAccents(composed)) {
                return composed;
            }
        }
        throw refusal(
                Violation.Kind.BAD_NAME,
                Message.of(
                        "value.bad-text",
                        "a tag or a reason is at most {most} visible characters on one line, not \"{text}\"",
                        Limits.TEXT_LENGTH,
                        text));
    }

    /**
     * {@return the tags with one set, or removed if its text is empty}
     *
     * @param tags those so far, which keep their order
     * @param name not empty
     * @param text its value
     */
    public static Map<String, String> with(Map<String, String> tags, String name, String text) {
        if (name.isEmpty()) {
            throw refusal(Violation.Kind.BAD_NAME, Message.of("value.nameless-tag", "a tag needs a name"));
        }
        Map<String, String> changed = new LinkedHashMap<>(tags);
        changed.put(checked(name), checked(text));
        changed.values().remove("");
        if (changed.size() > Limits.TAGS) {
            throw refusal(
                    Violation.Kind.OUT_OF_RANGE,
                    Message.of("value.many-tags", "a game has at most {most} tags", Limits.TAGS));
        }
        return Collections.unmodifiableMap(changed);
    }

    /**
     * {@return whether a character can neither steer a terminal nor hide from the reader}
     *
     * @param character a code point
     */
    public static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> character != 0xFFFE && character != 0xFFFF;
        };
    }

    /** The readers refuse more accents on a letter than a name can have. */
    private static boolean hasHeapOfAccents(String text) {
        int accents = 0;
        for (int at = 0; at < text.length() && accents <= Limits.NAME_LENGTH; at = text.offsetByCodePoints(at, 1)) {
            int type = Character.getType(text.codePointAt(at));
            accents = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK ? accents + 1 : 0;
        }
        return accents > Limits.NAME_LENGTH;
    }

    private static RuleViolationException refusal(Violation.Kind kind, Message message) {
        return new RuleViolationException(List.of(Violation.of(kind, message)));
    }
}
