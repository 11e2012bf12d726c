package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.javalin.http.HttpStatus;
import java.time.Duration;

/** What one request or game may cost. The library bounds each search by its own budget; these bound how many run. */
public final class ServerLimits {
    public static final int REQUEST_BYTES = 256 * 1024;

    /** The most ships of a side, the most mines of a side, and the most shots of a volley. */
    static final int PIECES = 200;

    /** How many searches for odds or reviews run at once, and also how many bots think at once. */
    public static final int WORKERS = 2;

    public static final int WAITING_SEARCHES = 64;

    /** How many searches for fleets, puzzles or cheap odds run at once. */
    public static final int CHEAP_SEARCHES = 64;

    /** Odds that can be counted with this much work are cheap. */
    public static final long CHEAP_WORK = Analysis.QUICK_WORK / 50;

    /** With this many bot moves due, no further game against a bot begins. */
    public static final int WAITING_BOTS = 256;

    /** A full server makes room by deleting its oldest game, if that has not changed for this long. */
    static final Duration KEEP_GAMES = Duration.ofDays(30);

    public static final int SUMMARIES = 50;

    /** Of a secret that a client makes up. */
    public static final int SHORTEST_SECRET = 22;

    public static final int REVIEWED_MOVES = 400;

    /** Shared among the positions of a review. */
    public static final long REVIEW_WORK = 3 * Analysis.QUICK_WORK;

    private ServerLimits() {}

    public static void check(RuleSet rules) {
        for (Player player : Player.values()) {
            Side side = rules.side(player);
            checkPieces(side.shipCount(), "ships");
            checkPieces(side.mineCount(), "mines");
            checkPieces(mostShots(rules.shots(player), side), "shots");
        }
    }

    /** Refuses too many of {@code what}: ships, mines or shots. */
    public static void checkPieces(int count, String what) {
        if (count > PIECES) {
            throw Refusal.of(HttpStatus.UNPROCESSABLE_CONTENT, "web.too-many-" + what, PIECES, count);
        }
    }

    /** A game must not begin with a volley that no request may carry. Those that go by ships are bounded with them. */
    private static int mostShots(Shots shots, Side side) {
        return switch (shots.kind()) {
            case FIXED, PER_SHIP, PER_ENEMY_SHIP -> shots.count();
            case PER_DECK ->
                side.ships().stream()
                        .mapToInt(ships -> ships.count() * ships.size())
                        .sum();
            case PER_CLASS ->
                side.ships().stream()
                        .mapToInt(ships -> ships.count() * ships.shots())
                        .sum();
            case LARGEST_SHIP ->
                side.ships().stream().mapToInt(ShipClass::size).max().orElse(0);
        };
    }
}
