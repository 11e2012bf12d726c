package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/**
 * Whole games that fit one view, with the preparation done once, for a search to play out. It is immutable, so threads may
 * share it.
 */
public sealed interface GameSampler permits Implemented.OfGameSampler {
    /**
     * {@return a game whose view equals the one given, with an enemy fleet that would have answered alike}
     *
     * @param seed the same seed gives the same game
     * @throws GaveUpException if it is not {@linkplain #isUniform uniform}, and the search for this seed finds no fleet
     */
    Game draw(long seed);

    /**
     * {@return whether every fleet that fits is exactly as likely as any other} If not, the layouts are too many to count or
     * rules were added, and each draw is a slow search that is nearly uniform.
     */
    boolean isUniform();
}
