package io.github.battleship4j.bots;

import java.util.BitSet;

/** What a level thinks of the cells in one position. */
@FunctionalInterface
interface Aim {
    /**
     * A score for every cell by its number; the higher, the sooner it is shot.
     *
     * @param called the cells that the volley has so far, whose answers are not yet known
     */
    double[] scores(BitSet called);
}
