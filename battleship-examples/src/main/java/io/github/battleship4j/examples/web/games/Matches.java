package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.web.store.GameStore;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.javalin.http.HttpStatus;
import java.time.Instant;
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
    private final int maxGames;

    public Matches(GameStore store, ChangeNotifier changes, int maxGames) {
        this.store = store;
        this.changes = changes;
        this.maxGames = maxGames;
    }

    /** Starts a game against a bot or, without one, a friend, and returns the host's token. */
    public String create(RuleSet rules, Optional<String> botName) {
        ServerLimits.check(rules);
        Optional<Match.BotSeat> bot = botName.map(name -> new Match.BotSeat(name, Secrets.newSeed()));
        // Drawing both fleets, needed or not, refuses rules that leave no room before anyone tries to place a ship.
        Battleship.randomFleet(rules, Match.HOST, Secrets.newSeed());
        FleetStyle style = botName.map(Bots::named).map(Bots::hidingStyle).orElse(FleetStyle.UNIFORM);
        Fleet guestFleet = Battleship.fleets(rules, Match.GUEST, style).draw(Secrets.newSeed());
        Game empty = Battleship.newGame(rules, Battleship.drawLots(Secrets.newSeed()));
        Game game = bot.isPresent() ? empty.place(Match.GUEST, guestFleet) : empty;

        String token = Secrets.newToken();
        if (!store.add(game, token, bot, maxGames, Instant.now().minus(ServerLimits.KEEP_GAMES))) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "This server is full: its limit on games is " + maxGames + ". Games in progress go on.");
        }
        return token;
    }

    /** Claims the guest's seat and returns its token. */
    public String join(String invitation) {
        String token = Secrets.newToken();
        if (!store.claim(invitation, token)) {
            throw new Refusal(
                    HttpStatus.GONE, "This invitation has been used already, or is not whole. Ask for a new one.");
        }
        changes.announce(seat(token).match().id());
        return token;
    }

    public Seat seat(String token) {
        return store.seat(token)
                .orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "No seat on this server has that token."));
    }

    public Match match(long id) {
        return store.match(id).orElseThrow(() -> new Refusal(HttpStatus.GONE, "This game has been deleted."));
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
     * Plays a move as the game's move number {@code number}, counted from 1. The number tells a repeated request from a
     * new one, which the move alone cannot: a player may use an ability on the same cell twice running.
     */
    public Seat play(Seat seat, int number, Move move) {
        return change(seat, game -> {
            if (number == game.moveCount() + 1) {
                return game.play(move);
            }
            if (number >= 1
                    && number <= game.moveCount()
                    && isSame(game.history().get(number - 1).move(), move)) {
                return game;
            }
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    "That was meant as move " + number + ", but the next move is " + (game.moveCount() + 1) + ".");
        });
    }

    /** Resigning needs no number: it is meant whatever has happened meanwhile, and can happen only once. */
    public Seat resign(Seat seat) {
        Move resignation = Move.resign(seat.player());
        return change(seat, game -> {
            boolean repeated = game.lastMove().map(MoveResult::move).equals(Optional.of(resignation));
            return repeated ? game : game.play(resignation);
        });
    }

    /** Makes the bot's move, if one is due. The bot sees its own view and nothing else. */
    Match playBot(long id) {
        Match match = match(id);
        if (!match.awaitsBot()) {
            return match;
        }
        Match.BotSeat bot = match.bot().orElseThrow();
        Seat seat = new Seat(match, Match.GUEST);
        Move move = Bots.named(bot.name()).choose(seat.view(), bot.seed());
        // The other player may have resigned while the bot was thinking.
        return change(seat, game -> game.moveCount() == match.game().moveCount() ? game.play(move) : game)
                .match();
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
    private static boolean isSame(Move played, Move requested) {
        return played.player() == requested.player()
                && played.cells().equals(requested.cells())
                && played.ability()
                        .orElse("")
                        .equalsIgnoreCase(requested.ability().orElse(""));
    }
}
