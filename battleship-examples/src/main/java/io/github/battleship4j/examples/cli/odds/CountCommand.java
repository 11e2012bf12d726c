package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.math.BigInteger;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code count} command. It never prints an estimate: where the count is out of reach, it fails. */
@Command(name = "count", description = "Count exactly the ways that a fleet can lie.")
public final class CountCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    PositionOptions position = new PositionOptions();

    public CountCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Optional<PlayerView> view = position.view(terminal);
        BigInteger layouts = view.isPresent()
                ? Analysis.count(view.get())
                : Analysis.count(position.rules.get(terminal), position.side.get());
        terminal.out().println(layouts);
    }
}
