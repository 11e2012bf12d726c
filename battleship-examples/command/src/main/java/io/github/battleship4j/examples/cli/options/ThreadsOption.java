package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.examples.cli.io.Failure;
import picocli.CommandLine.Option;

/** The {@code --threads} option, for a command to take as a picocli mixin. */
public final class ThreadsOption {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "How many games to play at once; the result is the same. Default: one for each core.")
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST);

    public int get() {
        if (threads < 1 || threads > MOST) {
            throw Failure.usage("usage.threads", MOST, threads);
        }
        return threads;
    }
}
