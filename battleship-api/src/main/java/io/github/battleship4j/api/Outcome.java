package io.github.battleship4j.api;

/** What a shot found. */
public enum Outcome {
    /** Water. */
    MISS,
    /** A ship, with no sinking to tell. */
    HIT,
    /** A ship, which this shot sank. */
    SUNK,
    /** A mine, which is now spent. */
    MINE,
    /** An added rule keeps the answer back, or has stopped the shot. */
    UNTOLD
}
