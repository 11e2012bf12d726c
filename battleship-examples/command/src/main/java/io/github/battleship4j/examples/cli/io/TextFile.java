package io.github.battleship4j.examples.cli.io;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Reads the files that users give, so that whatever is refused names the file. */
public final class TextFile {
    private TextFile() {}

    /** {@return what a parser makes of a file's text} Whatever is refused is a {@link Failure} that names the file. */
    public static <T> T parse(Path file, Function<String, T> parser) {
        try {
            return parser.apply(text(file));
        } catch (Failure | NotationException | RuleViolationException refusal) {
            throw Failure.at(file, refusal);
        }
    }

    /** Hands over each line of a file of any length, with its number. What the action refuses names file and line. */
    public static void eachLine(Path file, ObjIntConsumer<String> action) {
        try (InputStream bytes = open(file)) {
            TextReader reader = new TextReader(bytes);
            int number = 1;
            for (String line = reader.line(); line != null; line = reader.line(), number++) {
                try {
                    action.accept(line, number);
                } catch (NotationException refusal) {
                    throw new NotationException(refusal.kind(), number, line, refusal.translatable());
                } catch (RuleViolationException refusal) {
                    throw new NotationException(ILLEGAL, number, line, refusal.translatable());
                }
            }
        } catch (IOException error) {
            throw Failure.at(file, unreadable(error));
        } catch (Failure | NotationException refusal) {
            throw Failure.at(file, refusal);
        }
    }

    /** {@return a file's text} Throws a {@link Failure} with the cause alone. */
    public static String text(Path file) {
        try (InputStream bytes = open(file)) {
            return new TextReader(bytes).all();
        } catch (IOException error) {
            throw unreadable(error);
        }
    }

    private static Failure unreadable(IOException error) {
        return Failure.of("file.unreadable", Errors.reason(error));
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException error) {
            throw Failure.of("file.bad-name", name, error.getReason());
        }
    }

    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw Failure.of("file.folder");
        }
        return Files.newInputStream(file);
    }
}
