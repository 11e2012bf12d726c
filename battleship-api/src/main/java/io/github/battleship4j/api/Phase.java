package io.github.battleship4j.api;

/** How far a game has come. */
public enum Phase {
    /** At least one fleet is not complete. */
    PLACING,
    /** The players take turns. */
    PLAYING,
    /** A fleet is sunk or a player has resigned. */
    FINISHED
}
