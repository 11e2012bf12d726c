package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.bots.SecondsOption;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.ProgressBar;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.options.ThreadsOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options {@code --games}, {@code --threads} and {@code --seconds}, as a picocli mixin, and the playing of that many games. */
final class ParallelGames {
    static final int USUAL_GAMES = 1000;

    /** Games begun ahead of the oldest unfinished one, for each thread, so that a long game idles no core. */
    private static final int AHEAD = 16;

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: " + USUAL_GAMES + ".")
    @Nullable
    Integer games;

    @Mixin
    ThreadsOption threadsOption = new ThreadsOption();

    @Mixin
    SecondsOption seconds = new SecondsOption();

    /** {@return the number of games asked for, if one is} It refuses that or the threads if it is out of range. */
    Optional<Integer> games() {
        if (games != null && games < 1) {
            throw Failure.usage("usage.games", games);
        }
        threadsOption.get();
        return Optional.ofNullable(games);
    }

    Contestant enter(Entrant entrant, RuleSet rules, Terminal terminal) {
        return entrant.enter(rules, seconds.get(), terminal);
    }

    /** Plays the games numbered from 0, and hands over their results in that order on the calling thread. Then it closes the bots. */
    <T> void play(int count, List<Contestant> bots, IntFunction<T> game, Consumer<T> results, Terminal terminal) {
        int threads = bots.stream().anyMatch(Contestant::learns) ? 1 : threadsOption.get();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (ProgressBar progress = new ProgressBar(terminal, count)) {
            Deque<CompletableFuture<T>> begun = new ArrayDeque<>();
            for (int done = 0; done < count; done++) {
                while (begun.size() < Math.min(threads * AHEAD, count - done)) {
                    int number = done + begun.size();
                    begun.add(CompletableFuture.supplyAsync(() -> game.apply(number), pool));
                }
                results.accept(begun.remove().join());
                progress.show(done + 1);
            }
        } finally {
            pool.shutdownNow();
            bots.forEach(Contestant::close);
        }
    }
}
