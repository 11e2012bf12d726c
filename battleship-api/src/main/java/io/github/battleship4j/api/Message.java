package io.github.battleship4j.api;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Words for a person, in a form that can be translated: look the key up in your own resources and fill in the arguments,
 * or show the English text. All of it is safe to print, as whatever could steer a terminal is spelled out.
 *
 * @param key such as {@code move.already-shot}. It keeps its meaning and its arguments in later versions, which may add
 *     keys.
 * @param arguments each is an {@link Integer}, a {@link String}, another message, or a list of those. A cell is a string,
 *     in the agreed letters.
 * @param text the English, whose wording may change
 */
public record Message(String key, Map<String, Object> arguments, String text) {
    private static final int LONGEST_ARGUMENT = 1500;
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    /**
     * Copies the arguments.
     *
     * @param key which message
     * @param arguments what it is about
     * @param text the English
     */
    public Message {
        Objects.requireNonNull(key);
        Map<String, Object> copy = new LinkedHashMap<>();
        arguments.forEach((name, value) -> copy.put(name, argument(value)));
        arguments = Collections.unmodifiableMap(copy);
        text = Text.visible(text, Integer.MAX_VALUE);
    }

    /**
     * {@return a message from its English template}
     *
     * @param key which message
     * @param template such as <code>{ship} has {decks} deck{decks:s}</code>, where {@code :s} ends a plural and {@code
     *     :words} spells a small number out. An argument that stands in quotes is cut to a short excerpt.
     * @param values one for each name, in the order in which the template first has them
     */
    public static Message of(String key, String template, Object... values) {
        Map<String, Object> arguments = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        int at = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', at)) {
            text.append(template, at, open);
            at = template.indexOf('}', open) + 1;
            String[] field = template.substring(open + 1, at - 1).split(":", -1);
            Object value = arguments.get(field[0]);
            if (value == null) {
                Object given = values[arguments.size()];
                value = template.startsWith("\"", open - 1) ? Text.excerpt(given.toString()) : argument(given);
                arguments.put(field[0], value);
            }
            text.append(field.length == 1 ? shown(value) : counted((Integer) value, field[1]));
        }
        return new Message(
                key, arguments, text.append(template, at, template.length()).toString());
    }

    /** For words that come with no key. */
    static Message ofText(String text) {
        return of("plain.text", "{text}", text);
    }

    private static Object argument(Object value) {
        if (value instanceof Collection<?> items) {
            return List.copyOf(items.stream().map(Message::argument).collect(Collectors.toList()));
        }
        if (value instanceof Long number && number == number.intValue()) {
            return number.intValue();
        }
        return value instanceof Integer || value instanceof Message
                ? value
                : Text.visible(value.toString(), LONGEST_ARGUMENT);
    }

    private static String shown(Object value) {
        return value instanceof List<?> items
                ? items.stream().map(Message::shown).collect(Collectors.joining(", "))
                : value.toString();
    }

    private static String counted(int count, String form) {
        if (form.equals("s")) {
            return count == 1 ? "" : "s";
        }
        return count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
    }

    /** {@return the English text} */
    @Override
    public String toString() {
        return text;
    }
}
