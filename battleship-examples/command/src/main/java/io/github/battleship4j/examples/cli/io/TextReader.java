package io.github.battleship4j.examples.cli.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import io.github.battleship4j.Notation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file or a pipe as Unicode text of bounded length. Whatever is no such text is a {@link Failure}. */
public final class TextReader {
    /** The most characters of a line that is read on its own. */
    public static final int LONGEST_LINE = 1_000_000;

    private static final String NO_TEXT = "file.no-text";

    /** The confidence that ICU has in UTF-16 for any bytes at all. */
    private static final int NO_EVIDENCE = 10;

    private static final int PIECE = 8192;

    private final LineNumberReader reader;

    @SuppressWarnings("deprecation") // ICU marks the choice of encodings as internal, and has no other.
    public TextReader(InputStream source) throws IOException {
        // One read, since a script at the other end of a pipe may wait for the next prompt.
        byte[] buffer = new byte[4096];
        byte[] start = Arrays.copyOf(buffer, Math.max(0, source.read(buffer)));
        CharsetDetector detector = new CharsetDetector().setText(start);
        // Not a BufferedInputStream: it asks how much is available, which fails on a pipe that was opened by its path.
        InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(start), source);
        // Left to choose among all, ICU takes UTF-8 with a single accent for Latin-1.
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.startsWith("UTF"));
        }
        CharsetMatch match = detector.detect();
        if (match == null || match.getConfidence() <= NO_EVIDENCE) {
            throw Failure.of(NO_TEXT);
        }
        reader = new LineNumberReader(
                new InputStreamReader(bytes, Charset.forName(match.getName()).newDecoder()));
        reader.mark(1);
        if (read() != '\uFEFF') {
            reader.reset();
        }
    }

    /** {@return the next line without its end, or null if there is none} */
    public @Nullable String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = read(); next != '\n'; next = read()) {
            if (next < 0) {
                return line.isEmpty() ? null : line.toString();
            }
            if (line.length() == LONGEST_LINE) {
                throw Failure.of("file.long-line", LONGEST_LINE);
            }
            line.append((char) next);
        }
        return line.toString();
    }

    /** {@return the rest} It is kept in pieces, since a buffer that doubles would need three times the longest text. */
    public String all() throws IOException {
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        for (int next = read(), length = 1; next >= 0; next = read(), length++) {
            if (length > Notation.MAX_LENGTH) {
                throw Failure.of("file.too-long", Notation.MAX_LENGTH);
            }
            if (piece.append((char) next).length() == PIECE) {
                pieces.add(piece.toString());
                piece.setLength(0);
            }
        }
        pieces.add(piece.toString());
        return String.join("", pieces);
    }

    /** This kind of reader gives every line end as one '\n', without waiting for what follows a '\r'. */
    private int read() throws IOException {
        try {
            int next = reader.read();
            if (next == 0) {
                throw Failure.of(NO_TEXT);
            }
            return next;
        } catch (CharacterCodingException undecodable) {
            throw Failure.of(NO_TEXT);
        }
    }
}
