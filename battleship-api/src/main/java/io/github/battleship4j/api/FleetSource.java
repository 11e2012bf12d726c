package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/**
 * Random fleets for one player under one rule set, with the preparation done once. It is immutable, so threads may share
 * it.
 */
public sealed interface FleetSource permits Implemented.OfFleetSource {
    /**
     * {@return a whole legal fleet}
     *
     * @param seed the same seed gives the same fleet everywhere, so whoever guesses it knows the fleet
     */
    Fleet draw(long seed);

    /** {@return a whole legal fleet that nobody can guess} */
    Fleet draw();

    /**
     * {@return whether every legal layout is exactly as likely as any other} This is so for {@link FleetStyle#UNIFORM}
     * on every preset. It is false for the other styles, and for a board that is both large and crowded.
     */
    boolean isUniform();
}
