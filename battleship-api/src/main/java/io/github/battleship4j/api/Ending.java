package io.github.battleship4j.api;

/** Why a game is over. {@link GameState#winner} says who has won. */
public enum Ending {
    /** A whole fleet has sunk. If both sank in one round, it is a draw. */
    FLEET_SUNK,
    /** The loser gave up. */
    RESIGNED,
    /** The host {@linkplain Game#forfeit declared} the loss. */
    FORFEITED,
    /** The ammunition has run out, and the scores decide. The shooter of a solo game has then lost. */
    ON_POINTS
}
