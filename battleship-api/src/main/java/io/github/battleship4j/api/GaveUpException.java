package io.github.battleship4j.api;

/** A search used up its budget of work. There may be a result, or there may be none: nothing is proved. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * For a search that stopped short.
     *
     * @param message what was being looked for, and what would make it easier
     */
    public GaveUpException(String message) {
        super(message);
    }

    /** {@return what was being looked for, and what would make it easier} */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
