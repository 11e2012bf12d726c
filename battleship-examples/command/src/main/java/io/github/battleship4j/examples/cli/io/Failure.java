package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.language.Sayable;
import java.nio.file.Path;

/** The input breaks a rule or cannot be read: the command prints the message and exits with status 1. */
public final class Failure extends RuntimeException implements Sayable {
    private static final long serialVersionUID = 1L;

    private final transient Sayable words;
    private final int status;

    private Failure(Sayable words, int status) {
        this.words = words;
        this.status = status;
    }

    /** The key's text is one line that says where, what is wrong, and what would be right. */
    public static Failure of(String key, Object... arguments) {
        return new Failure(Sayable.of(key, arguments), Errors.BAD_INPUT);
    }

    /** {@return a failure with status 2, for options that make no sense} */
    public static Failure usage(String key, Object... arguments) {
        return new Failure(Sayable.of(key, arguments), Errors.WRONG_USAGE);
    }

    /** {@return a failure that names the file or other source of what was refused} */
    public static Failure at(Object source, Object cause) {
        return of("file.at", source, cause);
    }

    public static Failure contradiction(String option, Path game) {
        return usage("usage.contradiction", option, game);
    }

    public int status() {
        return status;
    }

    @Override
    public String in(Language language) {
        return words.in(language);
    }

    @Override
    public String getMessage() {
        return in(Language.ENGLISH);
    }
}
