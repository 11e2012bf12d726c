package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.SeededFleets;
import io.github.battleship4j.examples.cli.options.SideOption;
import io.github.battleship4j.examples.cli.options.StyleOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code fleet} command. It holds one fleet at a time, and stops when its reader does. */
@Command(name = "fleet", description = "Draw random fleets, one a line.")
public final class FleetCommand extends GameCommand implements Runnable {

    @Mixin
    SideOption side = new SideOption();

    @Option(names = "--count", paramLabel = "K", description = "How many fleets. Default: 1.")
    long count = 1;

    @Mixin
    StyleOption style = new StyleOption();

    @Override
    public void run() {
        if (count < 0) {
            throw Failure.usage("usage.count", count);
        }
        RuleSet rules = rulesOption.get(terminal);
        SeededFleets fleets = SeededFleets.of(rules, side.get(), style.get(), seedOption.get());
        for (long index = 0; index < count && !terminal.isOutputClosed(); index++) {
            terminal.out().println(Notation.format(fleets.get(index), rules, side.get()));
        }
        if (count > 1) {
            fleets.warnUnlessUniform(terminal);
        }
    }
}
