package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.util.Mutable;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text that are not blank, rid of what editors add unseen. They are cut one at a time, so that a long
 * game is never held twice.
 */
public final class Lines implements Iterable<Line> {
    public static final int MAX_LENGTH = 16_000_000;
    public static final int MAX_LINE_LENGTH = 1_000_000;

    /** Joining accents to their letter takes time in the square of their number. */
    private static final int MOST_ACCENTS = 2 * Limits.NAME_LENGTH;

    private static final char DOS_END_OF_FILE = 0x1A;

    private final String text;

    public Lines(String text) {
        if (text.length() > MAX_LENGTH) {
            throw Line.NONE.fault(
                    OUT_OF_RANGE, "text.too-long", "the text is longer than {most} characters, the limit", MAX_LENGTH);
        }
        this.text = text;
    }

    /** For a value that stands on its own, so that a fault in it has no line. */
    public static Line single(String text, Message what) {
        Line only = new Line(0, "");
        for (Line line : new Lines(text)) {
            if (!line.saysNothing()) {
                if (!only.text().isEmpty()) {
                    throw line.fault(MALFORMED, "text.one-line", "{what} takes one line; remove this one", what);
                }
                only = new Line(0, line.text());
            }
        }
        return only;
    }

    @Override
    public Iterator<Line> iterator() {
        return new Cutter(text);
    }

    @Mutable
    private static final class Cutter implements Iterator<Line> {
        private final String text;
        private int at;
        private int number;
        private @Nullable Line next;

        Cutter(String text) {
            this.text = text;
        }

        @Override
        public boolean hasNext() {
            while (next == null && at < text.length()) {
                next = cut();
            }
            return next != null;
        }

        @Override
        public Line next() {
            Line line = hasNext() ? next : null;
            if (line == null) {
                throw new NoSuchElementException();
            }
            next = null;
            return line;
        }

        private @Nullable Line cut() {
            number++;
            int start = at;
            while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                if (at++ - start == MAX_LINE_LENGTH) {
                    throw lineFrom(start)
                            .fault(
                                    OUT_OF_RANGE,
                                    "text.long-line",
                                    "the line is longer than {most} characters, the limit",
                                    MAX_LINE_LENGTH);
                }
            }
            String line = cleaned(start);
            at += text.startsWith("\r\n", at) ? 2 : 1;
            // A text that is pasted from a chat or a page may bring the fence of its code block along.
            boolean blank = line.startsWith("```") || line.chars().allMatch(character -> character == ' ');
            return blank ? null : new Line(number, line);
        }

        private String cleaned(int start) {
            StringBuilder line = new StringBuilder();
            int accents = 0;
            for (int place = start; place < at; ) {
                int character = text.codePointAt(place);
                place += Character.charCount(character);
                int type = Character.getType(character);
                if (character == 0) {
                    throw lineFrom(start)
                            .fault(
                                    MALFORMED,
                                    "text.binary",
                                    "a zero character shows a binary file, or UTF-16 read as UTF-8; save it as UTF-8 text");
                }
                // Format characters are the byte-order mark, zero-width spaces and direction marks.
                if (type != Character.FORMAT) {
                    boolean space =
                            Character.isSpaceChar(character) || character == '\f' || character == DOS_END_OF_FILE;
                    line.appendCodePoint(space ? ' ' : character);
                    accents = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK
                            ? accents + 1
                            : 0;
                }
                if (accents > MOST_ACCENTS) {
                    throw lineFrom(start)
                            .fault(
                                    OUT_OF_RANGE,
                                    "text.accents",
                                    "more than {most} accents stand on one letter; remove them",
                                    MOST_ACCENTS);
                }
            }
            return Normalizer.normalize(line, Normalizer.Form.NFC);
        }

        private Line lineFrom(int start) {
            return new Line(number, text.substring(start, at));
        }
    }
}
