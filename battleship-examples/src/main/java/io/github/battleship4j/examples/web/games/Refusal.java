package io.github.battleship4j.examples.web.games;

import io.javalin.http.HttpStatus;

/** A request that the server turns down for a reason of its own; the library's reasons have their own exceptions. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;

    public Refusal(HttpStatus status, String message) {
        super(message);
        this.status = status;
    }

    public HttpStatus status() {
        return status;
    }
}
