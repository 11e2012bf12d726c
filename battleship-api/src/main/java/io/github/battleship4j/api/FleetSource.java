package io.github.battleship4j.api;

/**
 * Random fleets for one player under one rule set, with the preparation done once. It is immutable, so threads may share
 * it. Only the library implements this interface.
 */
public interface FleetSource {
    /**
     * {@return a whole legal fleet}
     *
     * @param seed the same seed gives the same fleet everywhere, so whoever guesses it knows the fleet
     */
    Fleet draw(long seed);

    /**
     * {@return whether every legal layout is exactly as likely as any other} This is so for {@link FleetStyle#UNIFORM}
     * on every preset. It is false for the other styles, and for a board that is both large and crowded.
     */
    boolean isUniform();
}
