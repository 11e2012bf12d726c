package io.github.battleship4j.examples.web;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.ChangeNotifier;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.state.SeatState;
import io.github.battleship4j.examples.web.state.Wire;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The routes that play and watch a game, as docs/web.md describes them. */
final class GameRoutes {
    private final Matches matches;
    private final BotRunner bots;
    private final ChangeNotifier changes;
    private final Executor requestThreads;

    record WatchCode(String code) {}

    GameRoutes(Matches matches, BotRunner bots, ChangeNotifier changes, Executor requestThreads) {
        this.matches = matches;
        this.bots = bots;
        this.changes = changes;
        this.requestThreads = requestThreads;
    }

    void addTo(RoutesConfig routes) {
        routes.get(
                "/api/seat",
                context -> whenChanged(context, () -> seat(context).match(), () -> reply(context, seat(context))));
        routes.post("/api/seat/fleet", this::place);
        routes.post("/api/seat/fleet/withdraw", context -> reply(context, matches.withdrawFleet(seat(context))));
        routes.post("/api/seat/move", this::move);
        routes.post("/api/seat/resign", context -> reply(context, matches.resign(seat(context))));
        routes.get("/api/seat/replay", this::replay);
        routes.get(
                "/api/seat/saved",
                context -> context.contentType("text/plain; charset=utf-8")
                        .result(Notation.format(Matches.finishedGame(seat(context)))));
        routes.get("/api/seat/watch-code", context -> context.json(new WatchCode(matches.watchCode(seat(context)))));
        routes.get("/api/watch", context -> whenChanged(context, () -> watched(context), () -> show(context)));
        routes.get("/api/watch/replay", this::showReplay);
    }

    /** With {@code ?after=VERSION}, the answer waits while the game is still at that version. */
    private void whenChanged(Context context, Supplier<Match> load, Runnable answer) {
        if (context.queryParam("after") == null) {
            answer.run();
            return;
        }
        Match match = load.get();
        if (Parameters.number(context, "after") != match.version()) {
            answer.run();
            return;
        }
        bots.wake(match);
        CompletableFuture<Boolean> change = changes.next(match.id());
        // A change may have come between loading the match and starting to wait.
        if (load.get().version() != match.version()) {
            change.complete(true);
        }
        context.future(() -> change.thenRunAsync(answer, requestThreads));
    }

    private void place(Context context) throws IOException {
        Seat seat = seat(context);
        reply(context, matches.place(seat, new Wire(seat.view().rules()).toFleet(Json.tree(context))));
    }

    private void move(Context context) throws IOException {
        Seat seat = seat(context);
        Map<?, ?> body = Json.tree(context);
        if (!(body.get("number") instanceof Integer number)) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "A move needs its \"number\", which is moveCount + 1.");
        }
        reply(context, matches.play(seat, number, new Wire(seat.view().rules()).toMove(body, seat.player())));
    }

    private void reply(Context context, Seat seat) {
        bots.wake(seat.match());
        context.json(SeatState.ofSeat(seat, Tokens.of(context), seat.match().game(), Parameters.language(context)));
    }

    private void replay(Context context) {
        Seat seat = seat(context);
        Game then = rewound(Matches.finishedGame(seat), context);
        context.json(SeatState.ofSeat(seat, Tokens.of(context), then, Parameters.language(context)));
    }

    private void show(Context context) {
        Match match = watched(context);
        bots.wake(match);
        context.json(SeatState.ofSpectator(match, match.game(), Parameters.language(context)));
    }

    private void showReplay(Context context) {
        Match match = watched(context);
        context.json(SeatState.ofSpectator(match, rewound(match.game(), context), Parameters.language(context)));
    }

    private static Game rewound(Game game, Context context) {
        int moves = Parameters.number(context, "moves");
        Game then = game;
        while (then.moveCount() > moves) {
            then = then.undo();
        }
        return then;
    }

    private Seat seat(Context context) {
        return matches.seat(Tokens.of(context));
    }

    private Match watched(Context context) {
        return matches.watched(Tokens.of(context));
    }
}
