package io.github.battleship4j.api;

/** How close ships may lie to the board's frame. Mines may lie anywhere. */
public enum Edge {
    /** Anywhere. */
    FREE,
    /** Of all the sides of a ship's cells, at most one lies on the frame. */
    END_ON,
    /** No deck lies in the outer ring of cells. */
    NONE
}
