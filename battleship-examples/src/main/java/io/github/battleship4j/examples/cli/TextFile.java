package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads the files that users give: UTF-8 or UTF-16, with or without a byte-order mark, and of bounded size. */
public final class TextFile {
    private static final int MAX_LENGTH = 8_000_000;

    /** No text holds this non-character, so it can stand for bytes that do not decode, and their line can be named. */
    private static final char UNDECODED = '\uFFFF';

    private TextFile() {}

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

    /** {@return a file's text} Throws a {@link Failure} with the cause alone. */
    static String text(Path file) {
        if (Files.isDirectory(file)) {
            throw new Failure("this is a folder; give a text file");
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return decode(bytes);
        } catch (IOException error) {
            throw new Failure("cannot read it: " + Errors.reason(error));
        }
    }

    static String decode(InputStream source) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(source, Encoding.SAMPLE_BYTES);
        byte[] sample = bytes.readNBytes(Encoding.SAMPLE_BYTES);
        bytes.unread(sample);
        Charset charset = Encoding.of(sample);
        Reader reader = new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODED)));
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[8192];
        for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
            if (text.length() + count > MAX_LENGTH) {
                throw new Failure("it is too long; a file has at most " + MAX_LENGTH + " characters");
            }
            text.append(chunk, 0, count);
        }
        refuseUndecoded(text, charset);
        return text.substring(text.length() > 0 && text.charAt(0) == '\uFEFF' ? 1 : 0);
    }

    private static void refuseUndecoded(CharSequence text, Charset charset) {
        int line = 1;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '\n') {
                line++;
            } else if (character == 0) {
                throw new Failure("line " + line + " holds a zero byte, so " + Encoding.BINARY);
            } else if (character == UNDECODED) {
                String cause = charset.equals(UTF_8)
                        ? " is not UTF-8; the encoding is probably an older one, such as Windows-1251 or Windows-1252"
                        : " is not valid UTF-16; the file is cut short, damaged or binary";
                throw new Failure("line " + line + cause + ". Save it as UTF-8");
            }
        }
    }
}
