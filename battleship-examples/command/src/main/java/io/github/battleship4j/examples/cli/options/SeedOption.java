package io.github.battleship4j.examples.cli.options;

import java.security.SecureRandom;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option, for a command to take as a picocli mixin. */
public final class SeedOption {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "A whole number: the same one gives the same result. Default: one that cannot be guessed.")
    @Nullable
    public Long seed;

    /** {@return the seed asked for, or else a new one at each call} */
    public long get() {
        return seed != null ? seed : new SecureRandom().nextLong();
    }

    public Optional<Long> given() {
        return Optional.ofNullable(seed);
    }
}
