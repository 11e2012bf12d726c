package io.github.battleship4j.examples.web;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.state.Extras;
import io.github.battleship4j.examples.web.state.Wire;
import io.github.battleship4j.examples.web.store.Seat;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes by which a seat asks the library a question, and changes nothing. */
final class AdviceRoutes {
    private final Matches matches;
    private final SearchQueue searches;

    /**
     * @param missing what the fleet lacks besides ships and mines
     * @param ships how many of each class the fleet's extras allow, and likewise {@code mines}
     * @param offers the extras that may be added
     * @param defended the cells that the fleet's extras cover
     * @param budget what is left to spend
     */
    record FleetVerdict(
            boolean ready,
            List<Map<String, Object>> reasons,
            List<Map<String, Object>> missing,
            Map<String, Integer> ships,
            int mines,
            List<Offer> offers,
            List<Cell> defended,
            @Nullable Integer budget,
            Map<String, Integer> prices) {}

    record Offer(String name, @Nullable Cell cell) {}

    record MoveCheck(List<Cell> area, List<Map<String, Object>> reasons) {}

    record Chances(
            boolean exact,
            List<List<Double>> chances,
            @Nullable List<List<Double>> vitalChances) {}

    /** @param single whether the chances are those of one shot, and not numbers of hits to expect */
    record Judged(
            int number,
            double chance,
            List<Cell> best,
            double bestChance,
            boolean single,
            ReviewedMove.Verdict verdict) {
        static Judged of(ReviewedMove move) {
            Move best = move.best();
            boolean single = best.kind() == Move.Kind.FIRE && best.cells().size() == 1;
            return new Judged(move.number(), move.chance(), best.cells(), move.bestChance(), single, move.verdict());
        }
    }

    /** Moves that only looked are left out, since they take no chance. */
    /** @param skill none without a move to judge */
    record Opinion(@Nullable Double skill, double luck, List<Judged> moves) {}

    AdviceRoutes(Matches matches, SearchQueue searches) {
        this.matches = matches;
        this.searches = searches;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/seat/fleet/check", this::checkFleet);
        routes.post("/api/seat/fleet/complete", this::completeFleet);
        routes.post("/api/seat/move/check", this::checkMove);
        routes.get("/api/seat/uses", this::listUses);
        routes.get("/api/seat/odds", this::odds);
        routes.get("/api/seat/review", this::review);
    }

    private void checkFleet(Context context) throws IOException {
        Seat seat = seat(context);
        Fleet fleet = new Wire(seat.view().rules()).toFleet(Json.tree(context));
        Language language = Parameters.language(context);
        context.json(searches.runAtOnce(() -> verdictOn(fleet, seat, language)));
    }

    private static FleetVerdict verdictOn(Fleet fleet, Seat seat, Language language) {
        Placement placement = placement(seat);
        Extras extras = new Extras(seat.view().rules(), seat.player());
        List<Fleet.Extra> offers = placement.extras(fleet);
        List<Violation> all = placement.check(fleet);
        List<Violation> soFar = placement.checkSoFar(fleet);
        boolean isLaid = soFar.isEmpty() && placement.shipsLeft(fleet).isEmpty() && placement.minesLeft(fleet) == 0;
        Fleet bare = Fleet.of().withExtras(fleet.extras());
        return new FleetVerdict(
                all.isEmpty(),
                Wire.reasons(soFar, language),
                Wire.reasons(isLaid ? all : List.of(), language),
                placement.shipsLeft(bare).stream().collect(Collectors.toMap(ShipClass::name, ShipClass::count)),
                placement.minesLeft(bare),
                offers.stream()
                        .map(extra -> new Offer(extra.name(), extra.cell().orElse(null)))
                        .toList(),
                extras.covered(fleet),
                extras.budgetLeft(fleet).orElse(null),
                extras.prices(fleet, offers));
    }

    /** Answers with the cells of each legal use, by ability or action. */
    private void listUses(Context context) {
        PlayerView view = seat(context).view();
        context.json(searches.runAtOnce(() -> view.legalMoves().stream()
                .filter(move -> move.ability().isPresent())
                .collect(Collectors.groupingBy(
                        move -> move.ability().orElseThrow(), Collectors.mapping(Move::cells, Collectors.toList())))));
    }

    private void completeFleet(Context context) throws IOException {
        Seat seat = seat(context);
        Wire wire = new Wire(seat.view().rules());
        Fleet fleet = wire.toFleet(Json.tree(context));
        context.json(wire.of(searches.runAtOnce(() -> placement(seat).complete(fleet))));
    }

    private void checkMove(Context context) throws IOException {
        PlayerView view = seat(context).view();
        Move move = new Wire(view.rules()).toMove(Json.tree(context), view.player());
        context.json(new MoveCheck(
                Actions.areaOf(move, view.rules()), Wire.reasons(view.check(move), Parameters.language(context))));
    }

    private void odds(Context context) {
        Seat seat = seat(context);
        if (seat.match().bot().isEmpty()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "The heat map is only for games against a bot.");
        }
        RuleSet rules = seat.view().rules();
        Odds odds = searches.runAtOnce(() -> cheapOdds(seat.view()))
                .orElseGet(() -> searches.runInTurn(
                        new Asker(context)::hasLeft, pause -> Analysis.odds(seat.view(), Analysis.QUICK_WORK)));
        context.json(new Chances(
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
        Review review = searches.runInTurn(
                new Asker(context)::hasLeft, pause -> Analysis.review(seat.view(), work, done -> pause.run()));
        List<Judged> judged = review.moves().stream()
                .filter(move -> move.result().scanned().isEmpty())
                .map(Judged::of)
                .toList();
        context.json(new Opinion(judged.isEmpty() ? null : review.skill(), review.luck(), judged));
    }

    private static Optional<Odds> cheapOdds(PlayerView view) {
        try {
            return Optional.of(Analysis.odds(view, ServerLimits.CHEAP_WORK)).filter(Odds::isExact);
        } catch (GaveUpException needsMore) {
            return Optional.empty();
        }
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
