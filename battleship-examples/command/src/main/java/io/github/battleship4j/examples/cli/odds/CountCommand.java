package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.math.BigInteger;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code count} command. It never prints an estimate: where the count is out of reach, it fails. */
@Command(name = "count", description = "Count exactly the ways that a fleet can lie.")
public final class CountCommand extends Subcommand implements Runnable {

    @Mixin
    PositionOptions position = new PositionOptions();

    @Override
    public void run() {
        Optional<PlayerView> view = position.view(terminal);
        BigInteger layouts = view.isPresent()
                ? Analysis.count(view.get(), PositionOptions.work())
                : Analysis.count(position.rules.get(terminal), position.side.get(), PositionOptions.work());
        terminal.out().println(layouts);
    }
}
