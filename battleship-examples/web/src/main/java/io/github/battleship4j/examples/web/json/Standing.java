package io.github.battleship4j.examples.web.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands for one seat.
 *
 * @param invitation the code for the friend, until it is claimed
 * @param absent whether the other seat is still free
 */
public record Standing(
        @Nullable String bot,
        @Nullable String invitation,
        boolean absent,
        Phase phase,
        boolean yourTurn,
        boolean youWon,
        boolean drawn) {
    /** A line in the list of a player's games. */
    public record Summary(
            String variant, boolean ready, @JsonUnwrapped Standing standing) {
        public static Summary of(Seat seat, String token) {
            Game game = seat.match().game();
            return new Summary(
                    Variants.nameOf(game.rules()),
                    game.isReady(seat.player()),
                    Standing.of(seat.match(), game, seat.player(), token));
        }
    }

    /** @param token the seat's; none for a spectator */
    static Standing of(Match match, GameState state, Player player, @Nullable String token) {
        // While the invitation is open there is no guest, so this is the host's token.
        boolean invites = match.vacancy() == Match.Vacancy.BY_INVITATION;
        return new Standing(
                match.bot().map(Match.BotSeat::name).orElse(null),
                invites && token != null ? Secrets.invitationOf(token) : null,
                match.vacancy() != Match.Vacancy.NONE,
                state.phase(),
                state.phase() == Phase.PLAYING && state.turn() == player,
                state.winner().equals(Optional.of(player)),
                state.isOver() && state.winner().isEmpty());
    }
}
