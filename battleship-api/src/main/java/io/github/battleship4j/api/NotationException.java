package io.github.battleship4j.api;

import java.util.OptionalInt;

/** A text could not be read. The message is one short line that is safe to print: where, what, and what is right. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_PROBLEM = 1500;

    /** The line, or 0 for none. */
    private final int line;

    /** The message without the place. */
    private final String problem;

    /**
     * For a fault that has no line.
     *
     * @param text what was read; empty to quote nothing
     * @param problem what is wrong and what would be right
     */
    public NotationException(String text, String problem) {
        this(0, text, problem);
    }

    /**
     * For a fault in a line of a file.
     *
     * @param line counted from 1
     * @param text what stands there; empty to quote nothing
     * @param problem what is wrong and what would be right
     */
    public NotationException(int line, String text, String problem) {
        super(place(line, text) + Text.visible(problem, LONGEST_PROBLEM));
        this.line = line;
        this.problem = Text.visible(problem, LONGEST_PROBLEM);
    }

    private static String place(int line, String text) {
        if (text.isEmpty()) {
            return line > 0 ? "line " + line + ": " : "";
        }
        return (line > 0 ? "line " + line + ", " : "") + Text.quote(text) + ": ";
    }

    /** {@return the line of the fault, counted from 1, if it has one} */
    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }

    /** {@return what is wrong and what would be right, without the place} */
    public String problem() {
        return problem;
    }

    /** {@return the place and the problem, on one line} */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
