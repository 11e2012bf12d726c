package io.github.battleship4j.examples.web;

import java.io.IOException;

/** The server cannot start. The message tells the operator why, and what to do. */
final class StartupException extends IOException {
    private static final long serialVersionUID = 1L;

    StartupException(String message) {
        super(message);
    }

    StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}
