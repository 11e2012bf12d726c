package io.github.battleship4j.api;

/**
 * How a random fleet is laid out. The styles move the large ships: those with more decks than the smallest, or all of
 * them where all are of one size. The smallest ships and the mines are always scattered.
 */
public enum FleetStyle {
    /** Every legal layout is equally likely, wherever {@link FleetSource#isUniform} says so. */
    UNIFORM,
    /** The large ships lie in one or two tight groups, which leaves much open water to search for the small ones. */
    CLUSTERED,
    /** The large ships lie along the edges, where a sinking settles fewer cells. */
    EDGES,
    /**
     * The large ships are packed against a wall as tightly as the rules allow, which leaves the most water to search for
     * the small ones; those lean to its open middle. The wall and the packing change with the seed.
     */
    FORTRESS,
    /** Each seed draws one of the other four styles, all equally likely, so that no one habit can be relied on. */
    MIXED
}
