package io.github.battleship4j.api;

/** How close one player's ships and mines may lie. They never overlap. */
public enum Touching {
    /** Neither sides nor corners may meet. */
    NONE,
    /** Corners may meet, sides may not. */
    CORNERS,
    /** Anything may meet. */
    FREE
}
