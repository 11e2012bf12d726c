package io.github.battleship4j.api;

/** Why a game is over. {@link GameState#winner} says who has won. */
public enum Ending {
    /** A whole fleet has sunk. If both sank in one round, it is a draw. */
    FLEET_SUNK,
    /** The loser gave up. */
    RESIGNED,
    /** The host {@linkplain Game#forfeit declared} the loss. */
    FORFEITED,
    /** Neither player has a turn left, as when the ammunition has run out, so the scores decide. A solo shooter has lost. */
    ON_POINTS,
    /** An added rule has ended it. */
    BY_RULE
}
