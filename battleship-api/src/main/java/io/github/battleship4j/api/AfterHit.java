package io.github.battleship4j.api;

/** Who shoots after a hit or a sinking. */
public enum AfterHit {
    /** The same player. */
    AGAIN,
    /** The opponent, as after a miss. */
    PASS
}
