package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.moves.PlayerNames;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a game stands for one seat, in a state and in the list of a player's games. */
public final class Standing {
    private Standing() {}

    public static Map<String, Object> summary(Seat seat, String token, boolean offersRematch) {
        Game game = seat.match().game();
        Map<String, Object> summary = of(seat.match(), game, seat.player(), token);
        summary.put("variant", Variants.nameOf(game.rules()));
        summary.put("ready", game.isReady(seat.player()));
        summary.put("offersRematch", offersRematch);
        return summary;
    }

    /** @param token the seat's; none for a spectator */
    static Map<String, Object> of(Match match, GameState state, Player player, @Nullable String token) {
        Map<String, Object> standing = new LinkedHashMap<>();
        match.bot().ifPresent(bot -> standing.put("bot", bot.name()));
        List<String> names = Stream.of(player, player.opponent())
                .flatMap(named -> PlayerNames.of(match.game(), named).stream())
                .toList();
        if (!names.isEmpty()) {
            standing.put("names", names);
        }
        // While the invitation is open there is no guest, so this is the host's token.
        if (match.vacancy() == Match.Vacancy.BY_INVITATION && token != null) {
            standing.put("invitation", Secrets.invitationOf(token));
        }
        standing.put("absent", match.vacancy() != Match.Vacancy.NONE);
        standing.put("phase", state.phase());
        standing.put("yourTurn", state.phase() == Phase.PLAYING && state.turn() == player);
        standing.put("youWon", state.winner().equals(Optional.of(player)));
        standing.put("drawn", state.isOver() && state.winner().isEmpty());
        return standing;
    }
}
