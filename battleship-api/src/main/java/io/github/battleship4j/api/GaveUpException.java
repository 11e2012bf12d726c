package io.github.battleship4j.api;

import org.jspecify.annotations.Nullable;

/** A search used up its budget of work. There may be a result, or there may be none: nothing is proved. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Message translatable;

    /**
     * For a search that stopped short.
     *
     * @param message what was being looked for, and what would make it easier
     */
    public GaveUpException(String message) {
        super(message);
        translatable = null;
    }

    /**
     * For a search that stopped short, with words that can be translated.
     *
     * @param message what was being looked for, and what would make it easier
     */
    public GaveUpException(Message message) {
        super(message.text());
        translatable = message;
    }

    /** {@return the same message as a key and arguments} */
    public Message translatable() {
        return translatable == null ? Message.ofText(getMessage()) : translatable;
    }

    /** {@return what was being looked for, and what would make it easier} */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
