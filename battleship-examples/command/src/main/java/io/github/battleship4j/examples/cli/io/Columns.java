package io.github.battleship4j.examples.cli.io;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Lays out text without escape sequences by the columns that it takes on a screen. */
public final class Columns {
    private Columns() {}

    public static int width(String text) {
        // Most text is ASCII, and a command that prints no other starts sooner without JLine's tables.
        return text.chars().allMatch(letter -> letter < 128)
                ? text.length()
                : new AttributedString(text).columnLength();
    }

    public static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    public static String cut(String text, int width) {
        return width(text) <= width
                ? text
                : new AttributedString(text).columnSubSequence(0, Math.max(0, width - 1)) + "…";
    }

    public static List<String> wrap(List<String> texts, int width) {
        return texts.stream().flatMap(text -> wrap(text, width).stream()).toList();
    }

    /** {@return the text broken at spaces} A word that is longer than a line stays whole. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("(?<= )", -1)) {
            if (!line.isBlank() && !word.isBlank() && width(line + word.stripTrailing()) > width) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line += word;
        }
        lines.add(line);
        return lines;
    }
}
