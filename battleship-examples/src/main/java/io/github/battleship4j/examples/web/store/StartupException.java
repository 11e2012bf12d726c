package io.github.battleship4j.examples.web.store;

import java.io.IOException;

/** The server cannot start. The message tells the operator why, and what to do. */
public final class StartupException extends IOException {
    private static final long serialVersionUID = 1L;

    public StartupException(String message) {
        super(message);
    }

    public StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}
