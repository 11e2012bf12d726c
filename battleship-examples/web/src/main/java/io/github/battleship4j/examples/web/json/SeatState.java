package io.github.battleship4j.examples.web.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page draws for a player or a spectator. The boards come only from a {@link GameView}, which holds no
 * fleet that its viewer may not see, so no mistake here or in the page can give one away.
 *
 * @param player whose side is {@code own}; a spectator looks over the host's shoulder
 * @param remembered how many of the player's fleets the bot has seen
 * @param shots how many shots the next volley must have
 * @param log the latest moves, oldest first
 */
public record SeatState(
        long version,
        int player,
        boolean spectator,
        @JsonUnwrapped Standing standing,
        int remembered,
        boolean rematch,
        RulesJson rules,
        @JsonUnwrapped Headings headings,
        @Nullable Ending ending,
        int moveCount,
        int shots,
        SideJson own,
        SideJson enemy,
        List<MoveJson> log) {
    private static final int MOVES_IN_LOG = 30;
    private static final int MOST_MOVES_IN_LOG = 500;

    /** The game is the match's own or, in a replay, an earlier one. */
    public static SeatState ofSeat(Seat seat, String token, Game game, Language language) {
        Player player = seat.player();
        // A replay shows the enemy's ships, which is allowed once the game is over, and so needs their true marks.
        Optional<GameView> enemysView = seat.match().game().isOver() && !game.isOver()
                ? Optional.of(game.viewFor(player.opponent()))
                : Optional.empty();
        return of(seat.match(), game.viewFor(player), player, token, enemysView, language);
    }

    public static SeatState ofSpectator(Match match, Game game, Language language) {
        return of(match, game.spectatorView(), Match.HOST, null, Optional.empty(), language);
    }

    private static SeatState of(
            Match match,
            GameView view,
            Player player,
            @Nullable String token,
            Optional<GameView> enemysView,
            Language language) {
        List<MoveResult> history = view.history();
        return new SeatState(
                match.version(),
                player.number(),
                token == null,
                Standing.of(match, view, player, token),
                match.habits().map(Habits::fleetCount).orElse(0),
                match.hasRematch(),
                RulesJson.of(view.rules(), player, language),
                Headings.of(view.rules()),
                view.ending().orElse(null),
                view.moveCount(),
                view.shotsThisTurn(),
                SideJson.of(view, player, player, Optional.empty()),
                SideJson.of(view, player.opponent(), player, enemysView),
                IntStream.range(startOfLog(history), history.size())
                        .mapToObj(index -> MoveJson.of(index + 1, history.get(index), view.rules(), player))
                        .toList());
    }

    /** Far enough back for each player's latest turn to be whole. */
    private static int startOfLog(List<MoveResult> history) {
        int start = history.size();
        for (int turns = 0; turns < 2 && start > 0; turns++) {
            Player mover = history.get(start - 1).move().player();
            while (start > 0 && history.get(start - 1).move().player() == mover) {
                start--;
            }
        }
        return Math.max(
                Math.max(0, history.size() - MOST_MOVES_IN_LOG), Math.min(start, history.size() - MOVES_IN_LOG));
    }
}
