package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.rule.Standing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Walks a history in place. A bot does that at every move, and a list of its own would cost it most of its time. */
public final class History {
    private History() {}

    public static void newestFirst(GameState game, Consumer<MoveResult> visitor) {
        for (Standing then = standingOf(game);
                then.moveCount() > 0;
                then = then.previous().orElseThrow()) {
            visitor.accept(then.lastMove().orElseThrow());
        }
    }

    /** Whether the two began alike and have had the same moves and answers, which decides all that is public. */
    @SuppressWarnings("ReferenceEquality") // The very same record has the very same past.
    public static boolean isSame(Standing one, Standing other) {
        if (one.moveCount() != other.moveCount()
                || one.firstPlayer() != other.firstPlayer()
                || one.turn() != other.turn()
                || one.isSolo() != other.isSolo()
                || one.isReady(Player.FIRST) != other.isReady(Player.FIRST)
                || one.isReady(Player.SECOND) != other.isReady(Player.SECOND)
                || !one.rules().equals(other.rules())) {
            return false;
        }
        Standing mine = one;
        Standing theirs = other;
        while (mine != theirs && mine.moveCount() > 0 && mine.lastMove().equals(theirs.lastMove())) {
            mine = mine.previous().orElseThrow();
            theirs = theirs.previous().orElseThrow();
        }
        return mine == theirs || mine.moveCount() == 0;
    }

    public static Standing standingOf(GameState game) {
        return game instanceof ForwardingState state ? state.standing() : (Standing) game;
    }

    /** The game as it stood when the latest move that a player chose had been answered. */
    public static Standing beforeAutomaticMoves(Standing now) {
        Standing then = now;
        while (then.moveCount() > 0
                && AddedRules.isAutomatic(then.lastMove().orElseThrow().move(), now.rules())) {
            then = then.previous().orElseThrow();
        }
        return then;
    }

    /** The moves that play a game again, with the cells of the secret ones that a game or a view knows. */
    public static List<Move> moves(GameState game) {
        List<Move> moves = withAutomaticMoves(game);
        moves.removeIf(move -> AddedRules.isAutomatic(move, game.rules()));
        return moves;
    }

    /** A move for each line of the history. */
    public static List<Move> withAutomaticMoves(GameState game) {
        List<Move> secret = new ArrayList<>();
        for (Player player : Player.values()) {
            KnownFleets.waters(game, player).ifPresent(waters -> secret.addAll(waters.secretMoves()));
        }
        return moves(game, secret);
    }

    /** Every move, with each player's secret ones taken in order from a list, as far as that has them. */
    public static List<Move> moves(GameState game, List<Move> secret) {
        Map<Player, Iterator<Move>> next = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            next.put(
                    player,
                    secret.stream().filter(move -> move.player() == player).iterator());
        }
        List<Move> moves = new ArrayList<>();
        for (MoveResult heard : game.history()) {
            Iterator<Move> own = Objects.requireNonNull(next.get(heard.move().player()));
            moves.add(own.hasNext() && AddedRules.isSecret(heard.move(), game.rules()) ? own.next() : heard.move());
        }
        return moves;
    }

    /** The view before each move of either player, oldest first, and at last the view itself. */
    public static List<PlayerView> views(PlayerView view) {
        List<PlayerView> views = new ArrayList<>(List.of(view));
        for (View then = (View) view; then.moveCount() > 0; ) {
            then = then.undone();
            views.add(then);
        }
        Collections.reverse(views);
        return views;
    }

    /** Each once, in the order of firing, however they were answered. */
    public static Set<Cell> cellsShot(GameState game, Player shooter) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (MoveResult made : game.history()) {
            made.shots().stream().filter(shot -> shot.shooter() == shooter).forEach(shot -> cells.add(shot.cell()));
            made.totals()
                    .filter(totals -> made.move().player() == shooter)
                    .ifPresent(totals -> cells.addAll(totals.cells()));
        }
        return cells;
    }
}
