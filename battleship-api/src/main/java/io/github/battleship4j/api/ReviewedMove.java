package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/** One move of a {@link Review}. */
public sealed interface ReviewedMove permits Implemented.OfReviewedMove {
    /** What was wrong with a move, if anything. A fault is named only where it is proved, never from an estimate. */
    enum Verdict {
        /** A shot, or a whole ability, went where no unhit deck could be, though there was a cell where one could. */
        CERTAIN_WATER,
        /** A cell that was sure to be a hit was passed over for one that was not. */
        SURE_HIT_LEFT,
        /** Neither fault. The chance may still be well below the best. */
        FINE
    }

    /** {@return where it stands among the moves of both players, from 1} */
    int number();

    /** {@return the move with its answers} */
    MoveResult result();

    /**
     * {@return the hits that it could expect} For one shot that is its chance, for a volley, a strike or a run the sum over
     * its cells, and for an ability that only looks 0.
     */
    double chance();

    /** {@return a move of the same kind with the highest chance: as many shots, or the same ability aimed anywhere} */
    Move best();

    /** {@return the chance of the {@link #best} move} */
    double bestChance();

    /**
     * {@return the decks in its cells, as far as the player knew right after it} That is a whole number unless the answer
     * leaves it open: behind the deck that stops a run, or where a hit may or may not have been on a deck that counts.
     */
    double hits();

    /** {@return what was wrong with it, if anything} */
    Verdict verdict();

    /** {@return false if the chances were estimated from samples} */
    boolean isExact();
}
