package io.github.battleship4j.api;

/** How far a game has come. */
public enum Phase {
    /** At least one fleet is not complete. */
    PLACING,
    /** The players take turns. */
    PLAYING,
    /** A fleet is sunk, a player has resigned, or the ammunition has run out. */
    FINISHED
}
