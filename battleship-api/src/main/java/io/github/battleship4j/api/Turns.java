package io.github.battleship4j.api;

/** Whether the players fire one after the other, or at once. */
public enum Turns {
    /** One after the other, and the first to sink a fleet wins. */
    ALTERNATE,
    /** At once: each has one turn a round, with what they had when it began, and the game is judged at its end. */
    ROUNDS
}
