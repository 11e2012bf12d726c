package io.github.battleship4j.examples.web;

import io.javalin.http.HttpStatus;

/** A request that the server turns down for a reason of its own; the library's reasons have their own exceptions. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;

    Refusal(HttpStatus status, String message) {
        super(message);
        this.status = status;
    }

    HttpStatus status() {
        return status;
    }
}
