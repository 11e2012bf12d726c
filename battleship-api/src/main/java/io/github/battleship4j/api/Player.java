package io.github.battleship4j.api;

/** One of the two seats. Either may move first. */
public enum Player {
    /** Player 1. */
    FIRST,
    /** Player 2. */
    SECOND;

    /** {@return the other player} */
    public Player opponent() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** {@return 1 or 2, as saved games write it} */
    public int number() {
        return this == FIRST ? 1 : 2;
    }
}
