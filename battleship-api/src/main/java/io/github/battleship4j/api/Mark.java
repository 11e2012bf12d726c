package io.github.battleship4j.api;

/** What a player has drawn in one cell of a grid. */
public enum Mark {
    /** Nothing: an unexplored cell of the enemy's grid, or untouched water where the fleet is known. */
    BLANK,
    /** Land, which holds nothing and cannot be shot at. */
    ISLAND,
    /** Not shot, but too near a sunk ship or a spent mine to hold anything. */
    DOT,
    /** Shot, and water. */
    MISS,
    /** A hit deck, not known to belong to a sunk ship. */
    HIT,
    /** A deck known to belong to a sunk ship. */
    SUNK,
    /** A mine that has been shot. */
    SPENT_MINE,
    /** An unhit deck. On the enemy's grid it appears only once the game is over. */
    SHIP,
    /** A mine that has not been shot. On the enemy's grid it appears only once the game is over. */
    MINE,
    /** Shot in a volley that was answered with {@link Totals}, or answered {@link Outcome#UNTOLD}, so that what it holds is not told. */
    FIRED,
    /** Shot, and water next to a deck, where the rules tell that. The history has the number of those decks. */
    NEAR_MISS,
    /** A deck that the shooter knows of and may shoot: one that an added rule has shown, or that has survived a hit. */
    FOUND,
    /** May be shot, and what was told of it proves nothing now, as a ship may have moved. */
    STALE
}
