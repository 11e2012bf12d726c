package io.github.battleship4j.api;

import java.util.Optional;

/**
 * One thing that happened in a move, for a screen to show: {@link GameState#lastEvents}.
 *
 * @param kind what happened
 * @param player to whom, or by whom
 * @param moveNumber the move's place in the {@linkplain GameState#history history}, from 1
 * @param shot the answer, for {@link Kind#SHOT}
 * @param name of the ability or the action, where there is one
 */
public record Event(Kind kind, Player player, int moveNumber, Optional<ShotResult> shot, Optional<String> name) {
    /** Within one move they come in this order. */
    public enum Kind {
        /** The player made a move. Its result has what a scan or a volley's totals told. */
        MOVE,
        /** One of the player's shots was answered. */
        SHOT,
        /** An ability of the player's went with its ship. */
        ABILITY_LOST,
        /** The player must sit out one more turn. */
        TURN_LOST,
        /** The player sat a turn out. */
        TURN_SKIPPED,
        /** The turn passed to the player. With a name, the rules demand that action of them. */
        TURN,
        /** The player won. */
        WON,
        /** The game ended in a draw, by the player's move. */
        DRAWN
    }
}
