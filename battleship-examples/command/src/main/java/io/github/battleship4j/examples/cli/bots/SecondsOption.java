package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.examples.cli.io.Failure;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The {@code --seconds} option, for a command to take as a picocli mixin. */
public final class SecondsOption {
    private static final int USUAL = 2;
    private static final double LEAST = 0.001;
    private static final int MOST = 86_400;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "A program's time for each answer; its first gets " + BotProcess.SECONDS_TO_START
                    + " more. Default: " + USUAL + ".")
    double seconds = USUAL;

    public Duration get() {
        if (Double.isNaN(seconds) || seconds < LEAST || seconds > MOST) {
            throw Failure.usage("usage.range", "--seconds", String.valueOf(LEAST), MOST, String.valueOf(seconds));
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
