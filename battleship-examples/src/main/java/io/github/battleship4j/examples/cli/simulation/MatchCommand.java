package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.options.BotNames;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.Seeds;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code match} command: how long a variant's games last, and how much the first turn is worth. */
@Command(name = "match", description = "Play bot against bot, for a variant's length and balance.")
public final class MatchCommand extends GameCommand implements Runnable {
    private static final String USUAL_BOT = "density";

    private final Tally turns = new Tally();
    private final Tally moves = new Tally();
    private final Tally shots = new Tally();
    private int winsOfStarter;
    private int winsOfPlayerOne;

    @Mixin
    ParallelGames series = new ParallelGames();

    @Option(
            names = "--bot",
            paramLabel = "B",
            converter = BotNames.class,
            completionCandidates = BotNames.class,
            description = "Player 1, weakest first: ${COMPLETION-CANDIDATES}. Default: " + USUAL_BOT + ".")
    String botName = USUAL_BOT;

    @Option(
            names = "--against",
            paramLabel = "B",
            converter = BotNames.class,
            description = "Player 2. Default: the same bot. The two take turns to start.")
    @Nullable
    String rivalName;

    @Override
    public void run() {
        int games = series.games().orElse(ParallelGames.USUAL_GAMES);
        RuleSet rules = rulesOption.get();
        long seed = seedOption.get();
        Map<Player, Bot> bots = new EnumMap<>(Player.class);
        Map<Player, FleetSource> fleets = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            bots.put(player, Bots.named(nameOf(player)));
            fleets.put(player, Battleship.fleets(rules, player, FleetStyle.UNIFORM));
        }
        series.play(games, number -> play(rules, bots, fleets, number, seed), this::count, terminal);
        report(terminal.out());
    }

    private String nameOf(Player player) {
        return player == Player.SECOND && rivalName != null ? rivalName : botName;
    }

    private static Playout play(
            RuleSet rules, Map<Player, Bot> bots, Map<Player, FleetSource> fleets, int number, long matchSeed) {
        long seed = Seeds.derive(matchSeed, number);
        Game game = Battleship.newGame(rules, number % 2 == 0 ? Player.FIRST : Player.SECOND);
        for (Map.Entry<Player, FleetSource> side : fleets.entrySet()) {
            Player owner = side.getKey();
            game = game.place(owner, side.getValue().draw(Seeds.derive(seed, owner.number())));
        }
        return Playout.of(game, player -> Objects.requireNonNull(bots.get(player)), Seeds.derive(seed, 0));
    }

    private void count(Playout game) {
        turns.add(game.turns());
        moves.add(game.moves());
        shots.add(game.shots());
        winsOfStarter += game.winner() == game.first() ? 1 : 0;
        winsOfPlayerOne += game.winner() == Player.FIRST ? 1 : 0;
    }

    private void report(PrintWriter out) {
        int games = turns.count();
        out.println("games " + games + ", with 95% confidence intervals");
        out.println("turns " + mean(turns));
        out.println("moves " + mean(moves));
        out.println("shots " + mean(shots));
        out.println("player 1 (" + nameOf(Player.FIRST) + ") wins " + share(winsOfPlayerOne, games));
        out.println("player 2 (" + nameOf(Player.SECOND) + ") wins " + share(games - winsOfPlayerOne, games));
        out.println("whoever starts wins " + share(winsOfStarter, games));
    }

    private static String mean(Tally tally) {
        double mean = tally.mean();
        if (tally.standardError().isEmpty()) {
            return String.format(Locale.ROOT, "%.2f", mean);
        }
        double margin = Tally.Z_95 * tally.standardError().getAsDouble();
        return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", mean, Math.max(mean - margin, 0), mean + margin);
    }

    /** With Wilson's interval, which stays true when one side wins nearly always. */
    static String share(int wins, int games) {
        double zSquared = Tally.Z_95 * Tally.Z_95;
        double middle = (wins + zSquared / 2) / (games + zSquared);
        double margin =
                Tally.Z_95 * Math.sqrt((double) wins * (games - wins) / games + zSquared / 4) / (games + zSquared);
        return String.format(
                Locale.ROOT,
                "%.1f%% (%.1f%% to %.1f%%)",
                100.0 * wins / games,
                100 * Math.max(middle - margin, 0),
                100 * (middle + margin));
    }
}
