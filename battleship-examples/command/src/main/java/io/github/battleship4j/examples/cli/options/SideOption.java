package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.api.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --side} option, for a command to take as a picocli mixin. */
public final class SideOption {
    @Option(
            names = "--side",
            paramLabel = "P",
            description = "Whose fleet, 1 or 2, where the rules give each player another. Default: 1.")
    @Nullable
    public Player owner;

    public Player get() {
        return owner == null ? Player.FIRST : owner;
    }
}
