package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page draws for one seat. The game comes in only as that seat's {@link PlayerView}, which does not hold
 * the enemy's fleet before the end, so no mistake here or in the page can give it away.
 *
 * @param invitation the code for the friend, until it is claimed
 * @param columns the headings of the columns, in the agreed letters
 * @param shots how many shots the next volley must have
 * @param log the latest moves, oldest first
 */
public record SeatState(
        long version,
        @Nullable String bot,
        @Nullable String invitation,
        RulesJson rules,
        List<String> columns,
        Phase phase,
        boolean yourTurn,
        boolean youWon,
        int moveCount,
        int shots,
        SideJson own,
        SideJson enemy,
        List<MoveJson> log) {
    private static final int MOVES_IN_LOG = 30;

    public static SeatState of(PlayerView view, long version, Optional<String> bot, Optional<String> invitation) {
        Player player = view.player();
        RuleSet rules = view.rules();
        List<MoveResult> history = view.history();
        return new SeatState(
                version,
                bot.orElse(null),
                invitation.orElse(null),
                RulesJson.of(rules),
                IntStream.range(0, rules.width())
                        .mapToObj(rules.letters()::label)
                        .toList(),
                view.phase(),
                view.phase() == Phase.PLAYING && view.turn() == player,
                view.winner().equals(Optional.of(player)),
                view.moveCount(),
                view.shotsThisTurn(),
                SideJson.of(view, player),
                SideJson.of(view, player.opponent()),
                IntStream.range(Math.max(0, history.size() - MOVES_IN_LOG), history.size())
                        .mapToObj(index -> MoveJson.of(index + 1, history.get(index), view))
                        .toList());
    }
}
