package io.github.battleship4j.api;

/** What becomes of a shot at a cell that the player has shot before. */
public enum RepeatedShot {
    /** The move is illegal, and the player chooses again. */
    REFUSED,
    /** It is answered as a miss, changes no mark and passes the turn. */
    WASTED
}
