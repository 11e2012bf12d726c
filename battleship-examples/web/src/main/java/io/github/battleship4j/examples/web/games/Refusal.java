package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.language.Sayable;
import io.javalin.http.HttpStatus;

/** A request that the server turns down for a reason of its own; the library's reasons have their own exceptions. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final transient Sayable words;

    /** For a fault of the calling program, which is told in English. */
    public Refusal(HttpStatus status, String message) {
        this(status, language -> message);
    }

    private Refusal(HttpStatus status, Sayable words) {
        super(words.in(Language.ENGLISH));
        this.status = status;
        this.words = words;
    }

    /** For what a player may meet, by its key in {@code language/web.properties}. */
    public static Refusal of(HttpStatus status, String key, Object... arguments) {
        return new Refusal(status, Sayable.of(key, arguments));
    }

    public HttpStatus status() {
        return status;
    }

    public String in(Language language) {
        return words.in(language);
    }
}
