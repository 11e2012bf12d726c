package io.github.battleship4j.api;

/** What a miss tells of its eight neighbours. Decks count whether they are hit or not, and mines do not. */
public enum NearMiss {
    /** Nothing. */
    NONE,
    /** Whether any of them holds a deck. */
    TOLD,
    /** How many of them hold a deck. */
    COUNTED
}
