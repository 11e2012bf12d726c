package io.github.battleship4j.examples.cli;

import java.util.ArrayList;
import java.util.List;

/** Lays out text by the columns that it takes on a screen. */
final class Columns {
    private Columns() {}

    /** {@return the width of a text without escape sequences} East Asian letters take two columns. */
    static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at++) {
            width += isWide(text.charAt(at)) ? 2 : 1;
        }
        return width;
    }

    static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    static String cut(String text, int width) {
        return text.length() <= width ? text : text.substring(0, Math.max(0, width - 1)) + "…";
    }

    static List<String> wrap(List<String> texts, int width) {
        return texts.stream().flatMap(text -> wrap(text, width).stream()).toList();
    }

    /** {@return the text broken at spaces} A word that is longer than a line stays whole. */
    static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (text.length() - start > width) {
            int end = text.lastIndexOf(' ', start + width);
            end = end > start ? end : text.indexOf(' ', start + 1);
            if (end < 0) {
                break;
            }
            lines.add(text.substring(start, end).stripTrailing());
            start = end + 1;
        }
        lines.add(text.substring(start));
        return lines;
    }

    private static boolean isWide(char character) {
        return (character >= '\u2E80' && character <= '\uA4CF')
                || (character >= '\uAC00' && character <= '\uD7A3')
                || (character >= '\uFF01' && character <= '\uFF60');
    }
}
