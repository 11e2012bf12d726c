package io.github.battleship4j.notation.moves;

import io.github.battleship4j.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** The notes that added rules give an answer: a word, with {@code =} and its number unless that is 1. */
final class NoteText {
    private static final Pattern NOTE = Pattern.compile("(?i)[a-z]++(?:-[a-z]++)*+(?=[ \t]*+(?:[=,;\\]}]|$))");
    private static final Pattern NUMBER = Pattern.compile("-?+[0-9]{1,10}+");

    private NoteText() {}

    static List<String> items(Map<String, Integer> notes) {
        List<String> items = new ArrayList<>();
        notes.forEach((name, value) -> items.add(value == 1 ? name : name + "=" + value));
        return items;
    }

    static boolean isAt(Cursor cursor) {
        return cursor.peek(NOTE).isPresent();
    }

    static <T> T take(Cursor cursor, BiFunction<String, Integer, T> noted) {
        String name = cursor.take(NOTE)
                .orElseThrow(() -> cursor.expected("expected.note", "a note, such as armour or depth=2"));
        return noted.apply(name.toLowerCase(Locale.ROOT), cursor.takeSign("=") ? number(cursor) : 1);
    }

    static boolean isAtNumber(Cursor cursor) {
        return cursor.peek(NUMBER).isPresent();
    }

    static int number(Cursor cursor) {
        Optional<Long> number = cursor.peek(NUMBER).map(Long::valueOf).filter(value -> value == value.intValue());
        if (number.isEmpty()) {
            throw cursor.expected(
                    "expected.whole-number",
                    "a whole number from {least} to {most}",
                    Integer.MIN_VALUE,
                    Integer.MAX_VALUE);
        }
        cursor.take(NUMBER);
        return number.get().intValue();
    }
}
