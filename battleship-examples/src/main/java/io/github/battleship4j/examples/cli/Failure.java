package io.github.battleship4j.examples.cli;

/** The input breaks a rule or cannot be read: the command prints the message and exits with status 1. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message is one line that says where, what is wrong, and what would be right. */
    public Failure(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
