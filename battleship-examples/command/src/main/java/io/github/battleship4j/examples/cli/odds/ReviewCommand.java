package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.api.ReviewedMove.Verdict;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.ProgressBar;
import io.github.battleship4j.examples.cli.io.ViewFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.MoveText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code review} command. */
@Command(name = "review", description = "Judge one player's moves in a saved game, and tell luck from skill.")
public final class ReviewCommand extends Subcommand implements Runnable {
    /** A longer volley pushes its own line out, and leaves the others narrow. */
    private static final int WIDEST_COLUMN = 24;

    @Parameters(paramLabel = "FILE", description = "A saved game or a player's view.")
    Path file = Path.of("");

    @Option(names = "--player", paramLabel = "P", required = true, description = "Whose moves: 1 or 2.")
    Player player = Player.FIRST;

    @Option(names = "--thorough", description = "Spend ten times the work on each move, for closer estimates.")
    boolean thorough;

    @Override
    public void run() {
        PlayerView view = ViewFile.read(file, player, terminal.plugged());
        Review review;
        try (ProgressBar progress = new ProgressBar(terminal, view.moveCount())) {
            review = Analysis.review(view, Analysis.QUICK_WORK / (thorough ? 1 : 10), progress::show);
        }
        if (review.moves().isEmpty()) {
            terminal.out().println(text("review.no-move", player.number()));
            return;
        }
        printMoves(review, view.rules());
        terminal.out().println();
        printSummary(review);
    }

    private void printMoves(Review review, RuleSet rules) {
        int width = review.moves().stream()
                .mapToInt(move -> Columns.width(Notation.format(move.best(), rules)))
                .reduce(
                        text("review.best-at").length(),
                        (widest, next) -> Math.min(Math.max(widest, next), WIDEST_COLUMN));
        printRow(
                text("review.move"),
                text("review.chance"),
                text("review.best"),
                Columns.pad(text("review.best-at"), width),
                text("review.verdict"),
                text("review.played"));
        for (ReviewedMove move : review.moves()) {
            boolean onlyLooks = move.result().scanned().isPresent();
            boolean wasBest = move.best().equals(move.result().move());
            printRow(
                    String.valueOf(move.number()),
                    onlyLooks ? "-" : figure(move.chance(), move),
                    onlyLooks ? "-" : figure(move.bestChance(), move),
                    Columns.pad(wasBest ? "-" : Notation.format(move.best(), rules), width),
                    words(move.verdict()),
                    new MoveText(rules, terminal.language()).of(move.result()));
        }
    }

    private void printRow(String... columns) {
        terminal.out().println(String.format(Locale.ROOT, "%4s  %6s  %6s  %s  %-13s  %s", (Object[]) columns));
    }

    private static String figure(double chance, ReviewedMove move) {
        return String.format(Locale.ROOT, "%s%.2f", move.isExact() ? "" : "~", chance);
    }

    private String words(Verdict verdict) {
        return text("review." + Messages.word(verdict));
    }

    private String text(String key, Object... arguments) {
        return terminal.language().text(key, arguments);
    }

    private void printSummary(Review review) {
        PrintWriter out = terminal.out();
        if (review.countsVitalDecks()) {
            out.println(text("review.vital"));
        }
        if (!review.moves().stream().allMatch(ReviewedMove::isExact)) {
            out.println(text("review.sampled"));
        }
        for (Verdict verdict : Verdict.values()) {
            out.println(words(verdict) + " "
                    + review.moves().stream()
                            .filter(move -> move.verdict() == verdict)
                            .count());
        }
        if (review.moves().isEmpty()) {
            return;
        }
        String taken = sum(review, ReviewedMove::chance);
        out.println(text(
                "review.luck",
                String.format(Locale.ROOT, "%+.2f", review.luck()),
                sum(review, ReviewedMove::hits),
                taken));
        out.println(text(
                "review.skill",
                String.format(Locale.ROOT, "%.1f", 100 * review.skill()),
                taken,
                sum(review, ReviewedMove::bestChance)));
    }

    private static String sum(Review review, ToDoubleFunction<ReviewedMove> figure) {
        return String.format(
                Locale.ROOT, "%.2f", review.moves().stream().mapToDouble(figure).sum());
    }
}
