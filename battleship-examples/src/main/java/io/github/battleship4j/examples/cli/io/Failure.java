package io.github.battleship4j.examples.cli.io;

import java.nio.file.Path;

/** The input breaks a rule or cannot be read: the command prints the message and exits with status 1. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    /** The message is one line that says where, what is wrong, and what would be right. */
    public Failure(String message) {
        this(message, Errors.BAD_INPUT);
    }

    private Failure(String message, int status) {
        super(message);
        this.status = status;
    }

    /** {@return a failure with status 2, for options that make no sense} */
    public static Failure usage(String message) {
        return new Failure(message, Errors.WRONG_USAGE);
    }

    public static Failure contradiction(String option, Path game) {
        return usage(option + " differs from what is saved in " + game + "; leave it out, or name another file");
    }

    public int status() {
        return status;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
