package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.examples.cli.io.Terminal;

/** A command of {@code battleship}, which is handed its streams before it runs. */
public abstract class Subcommand {
    @SuppressWarnings("NullAway.Init") // Main sets it.
    protected Terminal terminal;

    public void use(Terminal streams) {
        terminal = streams;
    }
}
