package io.github.battleship4j.bots;

import io.github.battleship4j.inference.Candidates;
import java.util.BitSet;

/** What a level thinks of the cells in one position. */
@FunctionalInterface
interface CellScorer {
    /**
     * A score for every cell by its number; the higher, the sooner it is shot.
     *
     * @param called the cells that the volley has so far, whose answers are not yet known
     */
    double[] scores(BitSet called);

    /** The candidates that a volley's earlier shots would find if nothing else had. */
    static BitSet unseenThrough(BitSet called, Candidates candidates) {
        BitSet ids = new BitSet();
        for (int cell = called.nextSetBit(0); cell >= 0; cell = called.nextSetBit(cell + 1)) {
            for (int id : candidates.cover().through(cell)) {
                ids.set(id, candidates.isUnseen(id));
            }
        }
        return ids;
    }
}
