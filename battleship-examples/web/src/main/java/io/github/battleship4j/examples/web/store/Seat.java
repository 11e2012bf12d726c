package io.github.battleship4j.examples.web.store;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;

/** What a token opens: one player's place in a match. */
public record Seat(Match match, Player player) {
    /** All that this seat may be told about the game. */
    public PlayerView view() {
        return match.game().viewFor(player);
    }
}
