package io.github.battleship4j.examples.web;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.json.FleetJson;
import io.github.battleship4j.examples.web.json.Json;
import io.github.battleship4j.examples.web.json.MoveJson;
import io.github.battleship4j.examples.web.json.Reason;
import io.github.battleship4j.examples.web.json.Requests;
import io.github.battleship4j.examples.web.json.ReviewJson;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes by which a seat asks the library a question, and changes nothing. */
final class AdviceRoutes {
    private final Matches matches;
    private final SearchQueue searches;

    record FleetVerdict(boolean ready, List<Reason> reasons) {}

    record MoveCheck(List<Cell> area, List<Reason> reasons) {}

    record OddsJson(
            boolean exact,
            List<List<Double>> chances,
            @Nullable List<List<Double>> vitalChances) {}

    AdviceRoutes(Matches matches, SearchQueue searches) {
        this.matches = matches;
        this.searches = searches;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/seat/fleet/check", this::checkFleet);
        routes.post("/api/seat/fleet/complete", this::completeFleet);
        routes.post("/api/seat/move/check", this::checkMove);
        routes.get("/api/seat/odds", this::odds);
        routes.get("/api/seat/review", this::review);
    }

    private void checkFleet(Context context) throws IOException {
        Placement placement = placement(seat(context));
        Fleet fleet = Json.read(context, FleetJson.class).toFleet();
        Language language = Parameters.language(context);
        context.json(searches.run(() ->
                new FleetVerdict(placement.check(fleet).isEmpty(), Reason.of(placement.checkSoFar(fleet), language))));
    }

    private void completeFleet(Context context) throws IOException {
        Placement placement = placement(seat(context));
        Fleet fleet = Json.read(context, FleetJson.class).toFleet();
        context.json(FleetJson.of(searches.run(() -> placement.complete(fleet, Secrets.newSeed()))));
    }

    private void checkMove(Context context) throws IOException {
        PlayerView view = seat(context).view();
        Move move = Json.read(context, Requests.Turn.class).toMove(view.player());
        List<Reason> reasons = Reason.of(view.check(move), Parameters.language(context));
        context.json(new MoveCheck(MoveJson.areaOf(move, view.rules()), reasons));
    }

    private void odds(Context context) {
        Seat seat = seat(context);
        if (seat.match().bot().isEmpty()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "The heat map is only for games against a bot.");
        }
        RuleSet rules = seat.view().rules();
        Odds odds = searches.run(() -> Analysis.odds(seat.view(), Analysis.QUICK_WORK));
        context.json(new OddsJson(
                odds.isExact(),
                byRow(odds, rules),
                odds.vitalDecks().map(vital -> byRow(vital, rules)).orElse(null)));
    }

    private void review(Context context) {
        Seat seat = seat(context);
        long moves = Matches.finishedGame(seat).history().stream()
                .filter(result -> result.move().player() == seat.player())
                .count();
        if (moves > ServerLimits.REVIEWED_MOVES) {
            throw Refusal.of(HttpStatus.UNPROCESSABLE_CONTENT, "web.too-long-to-review", ServerLimits.REVIEWED_MOVES);
        }
        long work = Math.min(Analysis.QUICK_WORK / 10, ServerLimits.REVIEW_WORK / Math.max(1, moves));
        context.json(ReviewJson.of(searches.run(() -> Analysis.review(seat.view(), work))));
    }

    private static List<List<Double>> byRow(Odds odds, RuleSet rules) {
        return IntStream.range(0, rules.height())
                .mapToObj(row -> IntStream.range(0, rules.width())
                        .mapToObj(column -> odds.chance(Cell.of(column, row)))
                        .toList())
                .toList();
    }

    private static Placement placement(Seat seat) {
        return Battleship.placement(seat.view().rules(), seat.player());
    }

    private Seat seat(Context context) {
        return matches.seat(Tokens.of(context));
    }
}
