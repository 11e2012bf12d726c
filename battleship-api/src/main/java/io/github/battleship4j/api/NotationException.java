package io.github.battleship4j.api;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A text or plain data could not be read. The message is one short line that is safe to print: where, what, and what is right. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_PROBLEM = 1500;

    /** The faults, for a program to tell apart. */
    public enum Kind {
        /** Something stands where another thing is due. */
        MALFORMED,
        /** A key, a value or a name does not exist. */
        UNKNOWN,
        /** Something that is needed is not given. */
        MISSING,
        /** Something is given twice. */
        REPEATED,
        /** A number or a size is beyond its limit. */
        OUT_OF_RANGE,
        /** There is more than one way to read it. */
        AMBIGUOUS,
        /** A later version of the library wrote it. */
        LATER_FORMAT,
        /** It can be read, but the rules, a fleet or a move in it is refused. */
        ILLEGAL,
        /** It gives an answer other than the one that follows from the rest. */
        WRONG_ANSWER
    }

    /** Which fault. */
    private final Kind kind;

    /** The start of what stands at the fault. */
    private final String text;

    private final transient @Nullable Message translatable;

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
        this(Kind.MALFORMED, line, text, Message.ofText(problem));
    }

    /**
     * For a fault that can be translated.
     *
     * @param kind which fault
     * @param line counted from 1, or 0 for none
     * @param text what stands there; empty to quote nothing
     * @param problem what is wrong and what would be right
     */
    public NotationException(Kind kind, int line, String text, Message problem) {
        super(place(line, text) + Text.visible(problem.text(), LONGEST_PROBLEM));
        this.kind = kind;
        this.line = line;
        this.text = Text.excerpt(text);
        this.problem = Text.visible(problem.text(), LONGEST_PROBLEM);
        translatable = problem;
    }

    /** For a value that stands on its own. */
    static NotationException of(Kind kind, String text, String key, String template, Object... values) {
        return new NotationException(kind, 0, text, Message.of(key, template, values));
    }

    private static String place(int line, String text) {
        if (text.isEmpty()) {
            return line > 0 ? "line " + line + ": " : "";
        }
        return (line > 0 ? "line " + line + ", " : "") + Text.quote(text) + ": ";
    }

    /** {@return which fault this is} */
    public Kind kind() {
        return kind;
    }

    /** {@return the start of the line or value at fault, or the path to it in plain data; empty if there is none} */
    public String text() {
        return text;
    }

    /** {@return the {@link #problem} as a key and arguments} */
    public Message translatable() {
        return translatable == null ? Message.ofText(problem) : translatable;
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
