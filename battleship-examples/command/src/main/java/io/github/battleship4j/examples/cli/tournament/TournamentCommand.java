package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.bots.SecondsOption;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.ThreadsOption;
import io.github.battleship4j.examples.moves.PlayerNames;
import io.github.battleship4j.examples.seeds.Seeds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code tournament} command: plays the pairings side by side, each with its games in order. */
@Command(name = "tournament", description = "Play bots in any language against each other. They run with your rights.")
public final class TournamentCommand extends GameCommand implements Runnable {
    private static final int USUAL_GAMES = 100;
    private static final int MOST_BOTS = 500;
    private static final int MOST_GAMES = 1_000_000_000;

    @Parameters(
            arity = "2..*",
            paramLabel = "BOT",
            converter = Entrant.Converter.class,
            description = "Who plays: " + Entrant.CHOICES + ".")
    List<Entrant> entrants = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The games of each pairing. Default: " + USUAL_GAMES + ".")
    int games = USUAL_GAMES;

    @Option(names = "--gauntlet", description = "The first bot plays each other one, and they do not play each other.")
    boolean gauntlet;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Write each game, the programs' logs and index.html in this folder.")
    @Nullable
    Path save;

    @Option(names = "--csv", description = "Print a row of CSV for each pairing, in place of the standings.")
    boolean csv;

    @Mixin
    SecondsOption seconds = new SecondsOption();

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Override
    public void run() {
        List<Pairing> pairings = pairings();
        Duration limit = seconds.get();
        ExecutorService pool = Executors.newFixedThreadPool(threads.get());
        RuleSet rules = rulesOption.get(terminal);
        // Rules that leave no room for a fleet are no bot's fault.
        Stream.of(Player.values()).forEach(owner -> Battleship.randomFleet(rules, owner, 0));
        long seed = seedOption.get();
        Optional<Archive> archive = Optional.ofNullable(save)
                .map(folder -> new Archive(folder, rules, pairings.size(), games, terminal.language()));
        Results results =
                new Results(new Standings(entrants, pairings), pairings.size() * games, archive, csv, terminal);
        Thread onCtrlC = new Thread(() -> Errors.finish(finishQuietly(results), terminal));
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        try {
            CompletionService<Pairing> played = new ExecutorCompletionService<>(pool);
            for (Pairing pairing : pairings) {
                Future<Pairing> unused = played.submit(
                        () -> play(pairing, rules, limit, Seeds.derive(seed, pairing.number()), results), pairing);
            }
            for (int left = pairings.size(); left > 0; left--) {
                played.take().get();
            }
        } catch (ExecutionException failed) {
            throw new CompletionException(failed.getCause());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            pool.shutdownNow();
            try {
                results.finish();
            } finally {
                remove(onCtrlC);
            }
        }
    }

    private List<Pairing> pairings() {
        if (entrants.size() > MOST_BOTS) {
            throw Failure.usage("usage.bots", MOST_BOTS);
        }
        List<Pairing> pairings = new ArrayList<>();
        for (int one = 0; one < (gauntlet ? 1 : entrants.size()); one++) {
            for (int other = one + 1; other < entrants.size(); other++) {
                pairings.add(new Pairing(
                        pairings.size() + 1, List.of(one, other), List.of(entrants.get(one), entrants.get(other))));
            }
        }
        if (games < 1 || games > MOST_GAMES / pairings.size()) {
            throw Failure.usage("usage.range", "--games", 1, MOST_GAMES / pairings.size(), games);
        }
        return pairings;
    }

    /** The two change seats after each game, and player 1 starts, so that unequal sides are fair too. */
    private void play(Pairing pairing, RuleSet rules, Duration limit, long seed, Results results) {
        try (Contestant one = pairing.bot(0).enter(rules, limit, results.logOf(pairing, 0), terminal.language());
                Contestant other = pairing.bot(1).enter(rules, limit, results.logOf(pairing, 1), terminal.language())) {
            for (int number = 1; number <= games && !results.isFinished(); number++) {
                int round = number;
                Game start = Battleship.newGame(rules, Player.FIRST);
                for (Player seat : Player.values()) {
                    start = PlayerNames.with(
                            start,
                            seat,
                            pairing.bot(Pairing.sideIn(seat, round)).name());
                }
                long own = Seeds.derive(seed, number);
                results.add(
                        pairing,
                        number,
                        Contestant.play(
                                start,
                                seat -> Pairing.sideIn(seat, round) == 0 ? one : other,
                                own,
                                Seeds.derive(own, 0)));
            }
        }
        results.saveLogs(pairing);
    }

    private int finishQuietly(Results results) {
        try {
            results.finish();
            return Errors.DONE;
        } catch (Failure unsaved) {
            return Errors.report(unsaved, terminal);
        }
    }

    private static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finds the results finished.
        }
    }
}
