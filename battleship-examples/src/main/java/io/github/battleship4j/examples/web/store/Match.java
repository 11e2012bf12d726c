package io.github.battleship4j.examples.web.store;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import java.util.Optional;

/**
 * A stored game at one version. Whoever created it is {@link #HOST}; the friend or the bot is {@link #GUEST}.
 *
 * @param version grows with every change, so that a stale writer is noticed and a page can wait for the next one
 * @param invitationOpen whether the guest's seat is still to be claimed
 */
public record Match(long id, long version, Game game, Optional<BotSeat> bot, boolean invitationOpen) {
    public static final Player HOST = Player.FIRST;
    public static final Player GUEST = Player.SECOND;

    /** A bot by its name, with the seed that serves it for the whole game. */
    public record BotSeat(String name, long seed) {}

    public Match next(Game changed) {
        return new Match(id, version + 1, changed, bot, invitationOpen);
    }

    public boolean awaitsBot() {
        return bot.isPresent() && game.phase() == Phase.PLAYING && game.turn() == GUEST;
    }
}
