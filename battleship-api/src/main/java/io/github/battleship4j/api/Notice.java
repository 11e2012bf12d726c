package io.github.battleship4j.api;

/**
 * A place where a rules file was read in a way that its author may not have meant. The file is read all the same.
 *
 * @param kind what happened there
 * @param line counted from 1
 * @param translatable how it was read and what may have been meant
 */
public record Notice(Kind kind, int line, Message translatable) {

    /** What may have gone wrong, for a program to tell apart. */
    public enum Kind {
        /** A first line that looks like a rule was read as a title. */
        READ_AS_TITLE,
        /** Words that look like a rule were read as the name of a ship or an ability. */
        READ_AS_NAME,
        /** A line that looks like a row of a drawing was read as a comment. */
        READ_AS_COMMENT,
        /** A rule makes no difference without another. */
        NO_EFFECT
    }

    /** {@return how it was read and what may have been meant, in English; the wording may change} */
    public String message() {
        return translatable.text();
    }

    /** {@return the line and the message, as one line to print} */
    @Override
    public String toString() {
        return "line " + line + ": " + translatable;
    }
}
