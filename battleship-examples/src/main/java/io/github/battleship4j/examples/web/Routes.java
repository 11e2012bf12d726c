package io.github.battleship4j.examples.web;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.ChangeNotifier;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.json.FleetJson;
import io.github.battleship4j.examples.web.json.Json;
import io.github.battleship4j.examples.web.json.MoveJson;
import io.github.battleship4j.examples.web.json.Reason;
import io.github.battleship4j.examples.web.json.Requests;
import io.github.battleship4j.examples.web.json.RulesJson;
import io.github.battleship4j.examples.web.json.SeatState;
import io.github.battleship4j.examples.web.json.SideJson;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/** The HTTP interface, as docs/web.md describes it. A token travels in a header alone, never in an address. */
final class Routes {
    private static final String BEARER = "Bearer ";

    private final SearchQueue searches = new SearchQueue(ServerLimits.WORKERS, ServerLimits.WAITING_SEARCHES);
    private final Matches matches;
    private final BotRunner bots;
    private final ChangeNotifier changes;
    private final Executor requestThreads;

    record Options(List<Preset> presets, List<String> bots) {}

    record Preset(RulesJson rules, String board, List<SideJson.ClassJson> classes) {}

    record Token(String token) {}

    record FleetVerdict(boolean ready, List<Reason> reasons) {}

    record MoveCheck(List<Cell> area, List<Reason> reasons) {}

    record OddsJson(boolean exact, List<List<Double>> chances) {}

    Routes(Matches matches, BotRunner bots, ChangeNotifier changes, Executor requestThreads) {
        this.matches = matches;
        this.bots = bots;
        this.changes = changes;
        this.requestThreads = requestThreads;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/options", Routes::options);
        routes.post("/api/games", this::create);
        routes.post("/api/join", this::join);
        routes.get("/api/seat", this::state);
        routes.post("/api/seat/fleet", this::place);
        routes.post("/api/seat/fleet/check", this::checkFleet);
        routes.post("/api/seat/fleet/complete", this::completeFleet);
        routes.post("/api/seat/move", this::move);
        routes.post("/api/seat/move/check", this::checkMove);
        routes.post("/api/seat/resign", context -> reply(context, matches.resign(seat(context))));
        routes.get("/api/seat/odds", this::odds);
        routes.get("/api/seat/replay", this::replay);
        routes.get(
                "/api/seat/saved",
                context -> context.contentType("text/plain; charset=utf-8")
                        .result(Notation.format(finishedGame(seat(context)))));
    }

    private static void options(Context context) {
        List<Preset> presets = RuleSet.presetNames().stream()
                .map(RuleSet::preset)
                .filter(ServerLimits::canShow)
                .map(rules -> {
                    List<ShipClass> classes = rules.side(Match.HOST).ships();
                    return new Preset(
                            RulesJson.of(rules),
                            rules.width() + "×" + rules.height(),
                            SideJson.classesOf(classes, classes));
                })
                .toList();
        context.json(new Options(presets, Bots.names()));
    }

    private void create(Context context) throws IOException {
        Requests.NewGame request = Json.read(context, Requests.NewGame.class);
        RuleSet rules = Notation.parseRules(request.rules());
        Optional<String> bot = Optional.ofNullable(request.bot());
        if (bot.isPresent()) {
            if (!Bots.names().contains(bot.get())) {
                throw new Refusal(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        "There is no such bot; choose from " + String.join(", ", Bots.names()) + ".");
            }
            bots.requireRoom();
        }
        String token = searches.run(() -> matches.create(rules, bot));
        context.status(HttpStatus.CREATED).json(new Token(token));
    }

    private void join(Context context) throws IOException {
        String token = matches.join(Json.read(context, Requests.Join.class).invitation());
        context.status(HttpStatus.CREATED).json(new Token(token));
    }

    /** With {@code ?after=VERSION}, the answer waits while the game is still at that version. */
    private void state(Context context) {
        Seat seat = seat(context);
        long version = seat.match().version();
        if (context.queryParam("after") == null || number(context, "after") != version) {
            reply(context, seat);
            return;
        }
        bots.wake(seat.match());
        CompletableFuture<Boolean> change = changes.next(seat.match().id());
        // A change may have come between loading the seat and starting to wait.
        if (seat(context).match().version() != version) {
            change.complete(true);
        }
        context.future(() -> change.thenRunAsync(() -> reply(context, seat(context)), requestThreads));
    }

    private void place(Context context) throws IOException {
        reply(context, matches.place(seat(context), fleet(context)));
    }

    private void checkFleet(Context context) throws IOException {
        Placement placement = placement(seat(context));
        Fleet fleet = fleet(context);
        context.json(searches.run(
                () -> new FleetVerdict(placement.check(fleet).isEmpty(), Reason.of(placement.checkSoFar(fleet)))));
    }

    private void completeFleet(Context context) throws IOException {
        Placement placement = placement(seat(context));
        Fleet fleet = fleet(context);
        context.json(FleetJson.of(searches.run(() -> placement.complete(fleet, Secrets.newSeed()))));
    }

    private void move(Context context) throws IOException {
        Seat seat = seat(context);
        Requests.Turn turn = Json.read(context, Requests.Turn.class);
        reply(context, matches.play(seat, turn.number(), turn.toMove(seat.player())));
    }

    private void checkMove(Context context) throws IOException {
        PlayerView view = seat(context).view();
        Move move = Json.read(context, Requests.Turn.class).toMove(view.player());
        context.json(new MoveCheck(MoveJson.areaOf(move, view.rules()), Reason.of(view.check(move))));
    }

    private void odds(Context context) {
        Seat seat = seat(context);
        if (seat.match().bot().isEmpty()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "The heat map is only for games against a bot.");
        }
        RuleSet rules = seat.view().rules();
        Odds odds = searches.run(() -> Analysis.odds(seat.view(), Analysis.QUICK_WORK));
        List<List<Double>> chances = IntStream.range(0, rules.height())
                .mapToObj(row -> IntStream.range(0, rules.width())
                        .mapToObj(column -> odds.chance(Cell.of(column, row)))
                        .toList())
                .toList();
        context.json(new OddsJson(odds.isExact(), chances));
    }

    private void replay(Context context) {
        Seat seat = seat(context);
        Game game = finishedGame(seat);
        int moves = number(context, "moves");
        while (game.moveCount() > moves) {
            game = game.undo();
        }
        context.json(stateOf(context, seat.match(), game.viewFor(seat.player())));
    }

    private void reply(Context context, Seat seat) {
        bots.wake(seat.match());
        context.json(stateOf(context, seat.match(), seat.view()));
    }

    private static SeatState stateOf(Context context, Match match, PlayerView view) {
        // While the invitation is open there is no guest, so this is the host's token.
        Optional<String> invitation =
                match.invitationOpen() ? Optional.of(Secrets.invitationOf(token(context))) : Optional.empty();
        return SeatState.of(view, match.version(), match.bot().map(Match.BotSeat::name), invitation);
    }

    /** The only way from a seat to the whole game, which holds both fleets. */
    private static Game finishedGame(Seat seat) {
        if (!seat.view().isOver()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "The replay and the saved game open once the game is over.");
        }
        return seat.match().game();
    }

    private static Placement placement(Seat seat) {
        return Battleship.placement(seat.view().rules(), seat.player());
    }

    private static Fleet fleet(Context context) throws IOException {
        return Json.read(context, FleetJson.class).toFleet();
    }

    private Seat seat(Context context) {
        return matches.seat(token(context));
    }

    private static String token(Context context) {
        String header = context.header(Header.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "Send the seat's token as \"Authorization: Bearer TOKEN\".");
        }
        return header.substring(BEARER.length());
    }

    private static int number(Context context, String parameter) {
        String text = context.queryParam(parameter);
        if (text == null || !text.matches("[0-9]{1,9}")) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST, "The parameter \"" + parameter + "\" must be a whole number from 0.");
        }
        return Integer.parseInt(text);
    }
}
