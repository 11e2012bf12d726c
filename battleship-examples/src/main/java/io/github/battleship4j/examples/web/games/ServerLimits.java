package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.javalin.http.HttpStatus;
import java.time.Duration;

/** What one request or game may cost. The library bounds each search by its own budget; these bound how many run. */
public final class ServerLimits {
    public static final int REQUEST_BYTES = 256 * 1024;

    /** The most ships of a side, the most mines of a side, and the most shots of a volley. */
    static final int PIECES = 200;

    /** How many searches for fleets or odds run at once, and also how many bots think at once. */
    public static final int WORKERS = 2;

    public static final int WAITING_SEARCHES = 64;

    /** With this many bot moves due, no further game against a bot begins. */
    public static final int WAITING_BOTS = 256;

    /** A full server makes room by deleting the games that have not changed for this long. */
    static final Duration KEEP_GAMES = Duration.ofDays(30);

    private ServerLimits() {}

    /** The page knows the rules of the first text format, and the library writes no others in that format. */
    public static boolean canShow(RuleSet rules) {
        return Notation.format(rules).startsWith("format: 1\n");
    }

    public static void check(RuleSet rules) {
        if (!canShow(rules)) {
            throw new Refusal(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "The web game cannot show these rules. It has no totals, near misses, diagonal or bent ships, edge rule,"
                            + " rounds, ammunition, points or lettered rows. Its shots are one number for both players or per-ship,"
                            + " and its abilities plain strikes and scans. The terminal has them all: ./battleship play --rules FILE");
        }
        for (Player player : Player.values()) {
            checkPieces(rules.side(player).shipCount(), "ships a side");
            checkPieces(rules.side(player).mineCount(), "mines a side");
        }
        rules.shotsPerTurn().ifPresent(shots -> checkPieces(shots, "shots a turn"));
    }

    public static void checkPieces(int count, String what) {
        if (count > PIECES) {
            throw new Refusal(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "The web game takes at most " + PIECES + " " + what + ", not " + count + ".");
        }
    }
}
