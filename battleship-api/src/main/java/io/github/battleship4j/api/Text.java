package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.HostText;
import java.util.Locale;

/** Makes what users typed safe to repeat in a message. */
final class Text {
    private static final int EXCERPT_LENGTH = 80;

    private Text() {}

    static String quote(String text) {
        return '"' + excerpt(text) + '"';
    }

    static String excerpt(String text) {
        return visible(text, EXCERPT_LENGTH);
    }

    /** Cuts a text short, and spells out whatever could steer a terminal or hide from the reader. */
    static String visible(String text, int length) {
        StringBuilder shown = new StringBuilder();
        int at = 0;
        while (at < text.length() && shown.length() < length) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            if (character == '\t') {
                shown.append(' ');
            } else if (HostText.isVisible(character)) {
                shown.appendCodePoint(character);
            } else {
                String digits = Integer.toHexString(character).toUpperCase(Locale.ROOT);
                shown.append("<U+")
                        .append("000", 0, Math.max(4 - digits.length(), 0))
                        .append(digits)
                        .append('>');
            }
        }
        return at < text.length() ? shown + "…" : shown.toString();
    }

    static boolean isVisible(String text) {
        return text.codePoints().allMatch(HostText::isVisible);
    }

    static String withPlainSpaces(String text) {
        return text.replaceAll("[\\t\\p{Zs}]", " ");
    }
}
