package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.LATER_FORMAT;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * The first and the last line of what the library writes. A text that names format 3 must have the end, so that no part of
 * it passes for a whole. A text that is typed by hand needs neither.
 */
public final class Format {
    private static final int LATEST = 3;

    /** No key holds a full stop, so no other line can be cut to this. */
    private static final String END = "end.";

    private Format() {}

    public static String whole(CharSequence lines) {
        return Key.FORMAT.line(LATEST) + lines + END + "\n";
    }

    /** Comes before the keys are read, since a later format or a cut line would be blamed as a misspelling. */
    static OptionalInt checked(Lines lines) {
        OptionalInt format = OptionalInt.empty();
        boolean ended = false;
        for (Line raw : lines) {
            Line line = raw.unquoted();
            if (ended && !line.saysNothing()) {
                throw line.fault(
                        MALFORMED,
                        "text.after-end",
                        "nothing is read after the line \"{end}\"; move this line above it",
                        END);
            }
            ended |= isEnd(line);
            if (format.isEmpty()) {
                format = numberIn(line);
            }
        }
        if (format.orElse(0) == LATEST && !ended) {
            throw Line.NONE.fault(
                    MISSING,
                    "text.cut",
                    "the text is cut short, for its last line \"{end}\" is missing; get the whole file. If you typed it, add that line or remove \"format:\"",
                    END);
        }
        return format;
    }

    static boolean isEarlier(OptionalInt format) {
        return format.orElse(LATEST) < LATEST;
    }

    public static boolean isEnd(Line line) {
        Cursor cursor = new Cursor(line);
        return cursor.hasItem() && cursor.takeWord(END) && !cursor.hasItem();
    }

    private static OptionalInt numberIn(Line line) {
        Optional<Heading> heading =
                Heading.of(line).filter(found -> found.name().equals(Key.FORMAT.name()));
        if (heading.isEmpty()) {
            return OptionalInt.empty();
        }
        String format = new Cursor(line, heading.get().valueStart()).rest();
        if (format.matches("0*+[1-" + LATEST + "](\\.0)?")) {
            return OptionalInt.of((int) Double.parseDouble(format));
        }
        throw format.matches("[1-9][0-9.]{0,40}+")
                ? line.fault(
                        LATER_FORMAT,
                        "text.later-format",
                        "format {format} is later than format {known}, which this library reads; use a newer version of battleship4j",
                        format,
                        LATEST)
                : line.fault(MALFORMED, "text.format", "the format is a number, as in \"format: 1\"");
    }
}
