package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the files that users give: UTF-8 or UTF-16, with or without a byte-order mark, and of bounded size. */
public final class TextFile {
    /** The most characters of a line that is read on its own. */
    static final int LONGEST_LINE = 1_000_000;

    /** No text holds this non-character, so it can stand for bytes that do not decode, and their line can be named. */
    private static final char UNDECODED = '\uFFFF';

    private final Charset charset;
    private final LineNumberReader reader;
    private int line = 1;
    private char previous;

    private TextFile(InputStream source) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(source, Encoding.SAMPLE_BYTES);
        byte[] sample = bytes.readNBytes(Encoding.SAMPLE_BYTES);
        bytes.unread(sample);
        charset = Encoding.of(sample);
        reader = new LineNumberReader(new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODED))));
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
    }

    /** {@return a file's text} Throws a {@link Failure} that names the file and the cause. */
    public static String read(Path file) {
        return parse(file, text -> text);
    }

    /** {@return what a parser makes of a file's text} Whatever is refused is a {@link Failure} that names the file. */
    public static <T> T parse(Path file, Function<String, T> parser) {
        try {
            return parser.apply(text(file));
        } catch (Failure | NotationException | RuleViolationException refusal) {
            throw new Failure(file + ": " + refusal.getMessage());
        }
    }

    /** Hands over each line of a file of any length, with its number. What the action refuses names file and line. */
    public static void eachLine(Path file, ObjIntConsumer<String> action) {
        try (InputStream bytes = open(file)) {
            new TextFile(bytes).eachLine(action);
        } catch (IOException error) {
            throw new Failure(file + ": " + unreadable(error).getMessage());
        } catch (Failure refusal) {
            throw new Failure(file + ": " + refusal.getMessage());
        }
    }

    /** {@return a file's text} Throws a {@link Failure} with the cause alone. */
    static String text(Path file) {
        try (InputStream bytes = open(file)) {
            return decode(bytes);
        } catch (IOException error) {
            throw unreadable(error);
        }
    }

    static String decode(InputStream bytes) throws IOException {
        return new TextFile(bytes).all();
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException error) {
            throw new Failure(name + " cannot be the name of a file: " + error.getReason());
        }
    }

    /** {@return the next line without its end, or null if there is none} Unlike a reader's own, its length is bounded. */
    static @Nullable String readLine(LineNumberReader reader) throws IOException {
        StringBuilder line = new StringBuilder();
        // This kind of reader gives every line end as one '\n', without waiting for what follows a '\r'.
        for (int next = reader.read(); next != '\n'; next = reader.read()) {
            if (next < 0) {
                return line.isEmpty() ? null : line.toString();
            }
            if (line.length() == LONGEST_LINE) {
                throw new Failure("a line is too long; one has at most " + LONGEST_LINE + " characters");
            }
            line.append((char) next);
        }
        return line.toString();
    }

    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new Failure("this is a folder; give a text file");
        }
        return Files.newInputStream(file);
    }

    private static Failure unreadable(IOException error) {
        return new Failure("cannot read it: " + Errors.reason(error));
    }

    /** It is kept in pieces, since a buffer that doubles would need three times the longest text. */
    private String all() throws IOException {
        List<String> pieces = new ArrayList<>();
        char[] buffer = new char[8192];
        int length = 0;
        for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
            length += count;
            if (length > Notation.MAX_LENGTH) {
                throw new Failure("it is too long; a file has at most " + Notation.MAX_LENGTH + " characters");
            }
            pieces.add(checked(new String(buffer, 0, count)));
        }
        return String.join("", pieces);
    }

    private void eachLine(ObjIntConsumer<String> action) throws IOException {
        for (String text = readLine(reader); text != null; text = readLine(reader)) {
            checked(text);
            try {
                action.accept(text, line);
            } catch (NotationException refusal) {
                throw new Failure(new NotationException(line, text, refusal.problem()).getMessage());
            } catch (RuleViolationException refusal) {
                throw new Failure(new NotationException(line, text, refusal.getMessage()).getMessage());
            }
            line++;
        }
    }

    private String checked(String piece) {
        for (int at = 0; at < piece.length(); at++) {
            char character = piece.charAt(at);
            if (character == '\r' || (character == '\n' && previous != '\r')) {
                line++;
            } else if (character == 0) {
                throw new Failure("line " + line + " holds a zero byte, so " + Encoding.BINARY);
            } else if (character == UNDECODED) {
                String cause = charset.equals(UTF_8)
                        ? " is not UTF-8; the encoding is probably an older one, such as Windows-1251 or Windows-1252"
                        : " is not valid UTF-16; the file is cut short, damaged or binary";
                throw new Failure("line " + line + cause + ". Save it as UTF-8");
            }
            previous = character;
        }
        return piece;
    }
}
