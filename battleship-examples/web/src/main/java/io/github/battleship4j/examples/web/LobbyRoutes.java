package io.github.battleship4j.examples.web;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.PlayerNames;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Openings;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.state.RulesCard;
import io.github.battleship4j.examples.web.state.Standing;
import io.github.battleship4j.examples.web.state.Variants;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.github.battleship4j.examples.web.store.UnknownRuleException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The routes that lead to a seat. */
final class LobbyRoutes {
    private final Matches matches;
    private final Openings openings;
    private final BotRunner bots;
    private final SearchQueue searches;
    private final List<Rule> plugged;

    /** The text of a rules file, and a bot's name or none for a friend. */
    record NewGame(
            String rules,
            @JsonSetter(nulls = Nulls.SET) @Nullable String bot,
            @JsonSetter(nulls = Nulls.SET) @Nullable String memory,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    /** The text of a saved game, and who plays on against the host if it is unfinished. */
    record SavedGame(
            String text,
            @JsonSetter(nulls = Nulls.SET) @Nullable String bot,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    record Join(
            String invitation,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    record Seats(List<String> tokens) {}

    LobbyRoutes(Matches matches, Openings openings, BotRunner bots, SearchQueue searches, List<Rule> plugged) {
        this.matches = matches;
        this.openings = openings;
        this.bots = bots;
        this.searches = searches;
        this.plugged = plugged;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/options", context -> context.json(Variants.in(Parameters.language(context))));
        routes.post("/api/games", this::create);
        routes.post("/api/saved", this::open);
        routes.post("/api/invitation", this::describe);
        routes.post("/api/join", this::join);
        routes.post("/api/seats", this::summarise);
        routes.post("/api/seat/rematch", this::rematch);
    }

    private void create(Context context) throws IOException {
        NewGame request = Json.read(context, NewGame.class);
        RuleSet rules = Notation.parseRules(request.rules(), plugged);
        Optional<String> bot = botOf(request.bot());
        Optional<String> memory = secret("memory", request.memory());
        String claim = claimOf(request.claim());
        sendToken(context, searches.runAtOnce(() -> openings.create(rules, bot, memory, claim)));
    }

    private void open(Context context) throws IOException {
        SavedGame request = Json.read(context, SavedGame.class);
        Optional<String> bot = botOf(request.bot());
        String claim = claimOf(request.claim());
        Language language = Parameters.language(context);
        sendToken(
                context,
                searches.runAtOnce(() ->
                        openings.open(named(Notation.parseGame(request.text(), plugged), language), bot, claim)));
    }

    /** Whoever opens a finished game only watches, so both sides get names. In one that goes on, the old names would be false. */
    private static Game named(Game saved, Language language) {
        Game game = saved;
        for (Player player : Player.values()) {
            game = PlayerNames.with(game, player, saved.isOver() ? PlayerNames.of(saved, player, language) : "");
        }
        return game;
    }

    private Optional<String> botOf(@Nullable String name) {
        Optional<String> bot = Optional.ofNullable(name);
        if (bot.isPresent()) {
            if (!Bots.names().contains(bot.get())) {
                throw new Refusal(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        "There is no such bot; choose from " + String.join(", ", Bots.names()) + ".");
            }
            bots.requireRoom();
        }
        return bot;
    }

    private void describe(Context context) throws IOException {
        RuleSet rules = openings.rulesOf(Json.read(context, Join.class).invitation());
        context.json(RulesCard.of(rules, Match.GUEST, Parameters.language(context)));
    }

    private void join(Context context) throws IOException {
        Join request = Json.read(context, Join.class);
        sendToken(context, openings.join(request.invitation(), claimOf(request.claim())));
    }

    private void rematch(Context context) {
        String token = Tokens.of(context);
        Seat seat = matches.seat(token);
        seat.match().bot().ifPresent(bot -> bots.requireRoom());
        sendToken(context, searches.runAtOnce(() -> openings.rematch(seat, token)));
    }

    private void summarise(Context context) throws IOException {
        List<String> tokens = Json.read(context, Seats.class).tokens();
        if (tokens.size() > ServerLimits.SUMMARIES) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "Send at most " + ServerLimits.SUMMARIES + " tokens at a time.");
        }
        context.json(searches.runAtOnce(
                () -> tokens.stream().<@Nullable Object>map(this::summaryOf).toList()));
    }

    private @Nullable Object summaryOf(String token) {
        try {
            return matches.findSeat(token)
                    .map(seat -> Standing.summary(seat, token, openings.offersRematch(seat, token)))
                    .orElse(null);
        } catch (UnknownRuleException unknown) {
            return Map.of("unknownRule", unknown.key());
        }
    }

    private static String claimOf(@Nullable String text) {
        return secret("claim", text).orElseGet(Secrets::newToken);
    }

    private static Optional<String> secret(String field, @Nullable String text) {
        if (text != null && text.length() < ServerLimits.SHORTEST_SECRET) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "The field \"" + field + "\" must be at least " + ServerLimits.SHORTEST_SECRET
                            + " random characters.");
        }
        return Optional.ofNullable(text);
    }

    private static void sendToken(Context context, String token) {
        context.status(HttpStatus.CREATED).json(new Tokens.Answer(token));
    }
}
