package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.web.store.GameStore;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Begins games, and gives out their seats. */
public final class Openings {
    private static final int GAMES_REMEMBERED = 100;

    private final GameStore store;
    private final ChangeNotifier changes;
    private final int maxGames;

    public Openings(GameStore store, ChangeNotifier changes, int maxGames) {
        this.store = store;
        this.changes = changes;
        this.maxGames = maxGames;
    }

    /**
     * Starts a game against a bot or, without one, a friend, and returns the host's token.
     *
     * @param memory a secret of the host's, under which the bot learns from the host's finished games
     * @param claim a secret of the host's, with which a repeat for the same rules and opponent gets the same game
     */
    public String create(RuleSet rules, Optional<String> botName, Optional<String> memory, String claim) {
        ServerLimits.check(rules);
        String token = Secrets.digest("host:" + claim + ":" + botName.orElse("") + ":" + Notation.format(rules));
        Optional<Match.BotSeat> bot = botName.map(name -> botSeat(name, rules, memory.map(Secrets::fingerprint)));
        add(setUp(rules, bot), token, bot);
        return token;
    }

    /**
     * Stores a saved game with the host as player 1, and returns the host's token. Unless it is over, it goes on against a bot
     * or, without one, a friend.
     */
    public String open(Game saved, Optional<String> botName, String claim) {
        RuleSet rules = saved.rules();
        ServerLimits.check(rules);
        if (saved.isSolo() || saved.phase() == Phase.PLACING) {
            throw Refusal.of(HttpStatus.UNPROCESSABLE_CONTENT, "web.not-begun");
        }
        String token = Secrets.digest("saved:" + claim + ":" + botName.orElse("") + ":" + Notation.format(saved));
        // A finished game has no seat to offer a friend.
        Optional<String> opponent =
                saved.isOver() ? botName.or(() -> Optional.of(Bots.admiral().toString())) : botName;
        add(saved, token, opponent.map(name -> botSeat(name, rules, Optional.empty())));
        return token;
    }

    /**
     * Stores a campaign's battle, unless the token has a seat already.
     *
     * @param isUnderWay asked in the same step, so that a late request for an earlier battle cannot replace a later one
     */
    public void openBattle(String token, Game game, String botName, String campaignToken, BooleanSupplier isUnderWay) {
        ServerLimits.check(game.rules());
        store.addBattle(game, token, botSeat(botName, game.rules(), Optional.empty()), campaignToken, isUnderWay);
    }

    /**
     * Claims the guest's seat and returns its token.
     *
     * @param claim a secret of the guest's, with which a repeat gets the same token
     */
    public String join(String invitation, String claim) {
        String token = Secrets.digest("guest:" + invitation + ":" + claim);
        store.claim(invitation, token);
        Seat seat = store.seat(token).orElseThrow(() -> Refusal.of(HttpStatus.GONE, "web.invitation-used"));
        changes.announce(seat.match().id());
        return token;
    }

    /** Returns the token of this seat's side in the next game that is not over, which whoever asks first begins. It is safe to repeat. */
    public String rematch(Seat seat, String token) {
        String next = nextGame(seat, token);
        // A page may ask from a game whose rematch is long over.
        for (Optional<Seat> later = store.seat(next);
                later.filter(Openings::isOver).isPresent();
                later = store.seat(next)) {
            next = nextGame(later.get(), next);
        }
        return next;
    }

    /** Whether the friend has begun a rematch that this seat has not joined. */
    public boolean offersRematch(Seat seat, String token) {
        return seat.match().hasRematch() && store.seat(rematchToken(token)).isEmpty();
    }

    public RuleSet rulesOf(String invitation) {
        return store.invited(invitation)
                .orElseThrow(() -> Refusal.of(HttpStatus.GONE, "web.invitation-used"))
                .game()
                .rules();
    }

    private static boolean isOver(Seat seat) {
        return seat.match().game().isOver();
    }

    private static String rematchToken(String token) {
        return Secrets.digest("rematch:" + token);
    }

    private String nextGame(Seat seat, String token) {
        String next = rematchToken(token);
        RuleSet rules = Matches.finishedGame(seat).rules();
        if (store.seat(next).isEmpty()) {
            Optional<Match.BotSeat> before = seat.match().bot();
            Optional<Match.BotSeat> bot =
                    before.map(old -> botSeat(old.name(), rules, old.memory().map(Match.Memory::owner)));
            Game game = setUp(rules, bot);
            store.claimRematch(seat, next, host -> add(game, host, bot));
            changes.announce(seat.match().id());
            store.seat(next).ifPresent(taken -> changes.announce(taken.match().id()));
        }
        return next;
    }

    private static Game setUp(RuleSet rules, Optional<Match.BotSeat> bot) {
        // Drawing both fleets, needed or not, refuses rules that leave no room before anyone tries to place a ship.
        Battleship.randomFleet(rules, Match.HOST);
        Fleet guestFleet = Bots.fleets(bot.map(seat -> seat.bot(rules)).orElseGet(Bots::random), rules, Match.GUEST)
                .draw(Secrets.newSeed());
        Game empty = Battleship.newGame(rules, Battleship.drawLots());
        return bot.isPresent() ? empty.place(Match.GUEST, guestFleet) : empty;
    }

    private Match.BotSeat botSeat(String name, RuleSet rules, Optional<String> memoryOwner) {
        return new Match.BotSeat(
                name, Secrets.newSeed(), memoryOwner.map(owner -> recall(owner, rules, Bots.named(name))));
    }

    /** Only a finished game has shown its fleet. */
    private Match.Memory recall(String owner, RuleSet rules, Bot bot) {
        Habits habits = Bots.habits(rules, Match.HOST);
        List<Game> games = new ArrayList<>(store.remembered(owner, GAMES_REMEMBERED));
        Collections.reverse(games);
        for (Game game : games) {
            if (game.isOver() && game.rules().equals(rules)) {
                // Whole games take room in every stored game, and only the champion uses them.
                habits = bot.equals(Bots.champion())
                        ? habits.plus(game.viewFor(Match.GUEST))
                        : habits.plus(game.fleet(Match.HOST));
            }
        }
        return new Match.Memory(owner, habits.toString());
    }

    private void add(Game game, String token, Optional<Match.BotSeat> bot) {
        if (!store.add(game, token, bot, maxGames, Instant.now().minus(ServerLimits.KEEP_GAMES))) {
            throw Refusal.of(HttpStatus.SERVICE_UNAVAILABLE, "web.full", String.valueOf(maxGames));
        }
    }
}
