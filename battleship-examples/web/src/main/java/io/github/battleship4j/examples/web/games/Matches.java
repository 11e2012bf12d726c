package io.github.battleship4j.examples.web.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.web.store.GameStore;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Where the server meets the library. A game is a value, so every change is the same three steps: load it, compute the
 * next one, and store that unless someone else got there first. No lock is held on a game, and nothing lives in memory
 * that a crash could lose.
 */
public final class Matches {
    private final GameStore store;
    private final ChangeNotifier changes;
    /** By match, since telling a bot of habits costs as much as many moves. */
    private final Cache<Long, Bot> bots =
            Caffeine.newBuilder().maximumSize(ServerLimits.WAITING_BOTS).build();

    public Matches(GameStore store, ChangeNotifier changes) {
        this.store = store;
        this.changes = changes;
    }

    public Optional<Seat> findSeat(String token) {
        return store.seat(token);
    }

    public Seat seat(String token) {
        return findSeat(token)
                .orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "No seat on this server has that token."));
    }

    public Match match(long id) {
        return store.match(id).orElseThrow(Matches::deleted);
    }

    /** The only way from a seat to the whole game, which holds both fleets. */
    public static Game finishedGame(Seat seat) {
        if (!seat.view().isOver()) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN,
                    "The replay, the review, the saved game and a rematch open once the game is over.");
        }
        return seat.match().game();
    }

    public Match watched(String code) {
        return store.watched(code)
                .orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "No game on this server has that code."));
    }

    public String watchCode(Seat seat) {
        return store.watchCode(seat.match().id()).orElseThrow(Matches::deleted);
    }

    private static Refusal deleted() {
        return new Refusal(HttpStatus.GONE, "This game has been deleted.");
    }

    /** Takes a placed fleet back, so that play cannot begin while its owner changes it. Once it has, nothing changes. */
    public Seat withdrawFleet(Seat seat) {
        return change(seat, game -> game.phase() == Phase.PLACING ? game.clearFleet(seat.player()) : game);
    }

    /** Places a whole fleet. Sending the same fleet again changes nothing, even if play has begun since. */
    public Seat place(Seat seat, Fleet fleet) {
        Player player = seat.player();
        return change(seat, game -> {
            Fleet resolved = Battleship.newGame(game.rules(), player)
                    .place(player, fleet)
                    .fleet(player);
            return resolved.equals(game.fleet(player)) ? game : game.place(player, fleet);
        });
    }

    /**
     * Plays a move as number {@code number} of the seat's view, counted from 1. The number tells a repeated request from a
     * new one, which the move alone cannot: a player may use an ability on the same cell twice running.
     */
    public Seat play(Seat seat, int number, Move move) {
        return change(seat, game -> {
            PlayerView view = game.viewFor(seat.player());
            if (number == view.moveCount() + 1) {
                return game.play(move);
            }
            if (number >= 1 && wasPlayed(move, number, view)) {
                return game;
            }
            throw Refusal.of(HttpStatus.CONFLICT, "web.wrong-number", number, view.moveCount() + 1);
        });
    }

    /** The second player of a round may not have seen its first move, and so have given a number that is one too low. */
    private static boolean wasPlayed(Move move, int number, PlayerView view) {
        return Actions.historyOf(view).stream()
                .skip(number - 1)
                .limit(view.rules().turns() == Turns.ROUNDS ? 2 : 1)
                .map(MoveResult::move)
                .filter(played -> played.player() == view.player())
                .limit(1)
                .anyMatch(played -> isSame(played, move, view.rules()));
    }

    /** Resigning needs no number: it is meant whatever has happened meanwhile, and can happen only once. */
    public Seat resign(Seat seat) {
        Move resignation = Move.resign(seat.player());
        return change(seat, game -> {
            boolean repeated = game.lastMove().map(MoveResult::move).equals(Optional.of(resignation));
            return repeated ? game : game.play(resignation);
        });
    }

    /** Ends a game as lost, even before its fleets are placed, unless it is over. */
    public Seat giveUp(Seat seat) {
        return change(seat, game -> game.isOver() ? game : game.forfeit(seat.player()));
    }

    /** Makes the bot's move, if one is due. The bot sees its own view and nothing else. */
    public void playBot(long id) {
        Match match = match(id);
        if (!match.awaitsBot()) {
            return;
        }
        Match.BotSeat bot = match.bot().orElseThrow();
        Seat seat = new Seat(match, Match.GUEST);
        Game moved =
                match.game().play(bots.get(id, absent -> bot.bot(match.game().rules())), bot.seed());
        // The other player may have resigned while the bot was thinking.
        change(seat, game -> game.moveCount() == match.game().moveCount() ? moved : game);
    }

    private Seat change(Seat seat, UnaryOperator<Game> step) {
        for (Match current = seat.match(); ; current = match(current.id())) {
            Game changed = step.apply(current.game());
            if (changed.equals(current.game())) {
                return new Seat(current, seat.player());
            }
            Match next = current.next(changed);
            if (store.replace(next)) {
                changes.announce(next.id());
                return new Seat(next, seat.player());
            }
        }
    }

    /** The history spells an ability as the rules do, and a request may spell it in any case. */
    private static boolean isSame(Move played, Move requested, RuleSet rules) {
        return PlainData.of(played, rules)
                .toString()
                .equalsIgnoreCase(PlainData.of(requested, rules).toString());
    }
}
