package io.github.battleship4j.api;

/** How a ship may lie whose class is a straight line without a vital deck. */
public enum ShipsLie {
    /** Across or down. */
    STRAIGHT,
    /** Across, down or along either diagonal. */
    DIAGONAL,
    /** As any shape of that many cells joined by their sides. */
    BENT
}
