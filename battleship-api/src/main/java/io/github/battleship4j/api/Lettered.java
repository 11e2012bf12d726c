package io.github.battleship4j.api;

/** Which way the letters run. The numbers run the other way. */
public enum Lettered {
    /** {@code B6} is the second column and the sixth row. */
    COLUMNS,
    /** {@code B6} is the second row and the sixth column. */
    ROWS
}
