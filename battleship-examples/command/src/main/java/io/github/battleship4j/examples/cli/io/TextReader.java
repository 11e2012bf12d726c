package io.github.battleship4j.examples.cli.io;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import io.github.battleship4j.Notation;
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
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a file or a pipe as Unicode text of bounded length. Whatever is no such text is a {@link Failure}. */
public final class TextReader {
    /** The most characters of a line that is read on its own. */
    public static final int LONGEST_LINE = 1_000_000;

    private static final String NO_TEXT = "file.no-text";

    private static final int PIECE = 8192;

    private final LineNumberReader reader;

    /** A byte-order mark names the encoding, and without one it is UTF-8. */
    public TextReader(InputStream source) throws IOException {
        // The mark is looked for in one read, since a script at the other end of a pipe may wait for the next prompt.
        byte[] buffer = new byte[PIECE];
        BOMInputStream start = BOMInputStream.builder()
                .setByteArray(Arrays.copyOf(buffer, Math.max(0, source.read(buffer))))
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        Charset charset = Charset.forName(start.hasBOM() ? start.getBOMCharsetName() : "UTF-8");
        reader = new LineNumberReader(
                new InputStreamReader(new SequenceInputStream(start, source), charset.newDecoder()));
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
