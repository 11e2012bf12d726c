package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.ProgressBar;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options {@code --games} and {@code --threads}, as a picocli mixin, and the playing of that many games. */
final class ParallelGames {
    static final int USUAL_GAMES = 1000;

    private static final int MOST_THREADS = 1024;

    /** Games begun ahead of the oldest unfinished one, for each thread, so that a long game idles no core. */
    private static final int AHEAD = 16;

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: " + USUAL_GAMES + ".")
    @Nullable
    Integer games;

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "How many games to play at once; the result is the same. Default: one for each core.")
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    /** {@return the number of games asked for, if one is} It refuses either option if it is out of range. */
    Optional<Integer> games() {
        if (games != null && games < 1) {
            throw Failure.usage("usage.games", games);
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw Failure.usage("usage.threads", MOST_THREADS, threads);
        }
        return Optional.ofNullable(games);
    }

    /** Plays the games numbered from 0, and hands over their results in that order on the calling thread. */
    <T> void play(int count, IntFunction<T> game, Consumer<T> results, Terminal terminal) {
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
        }
    }
}
