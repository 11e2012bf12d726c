package io.github.battleship4j.examples.cli;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code fleet} command. It holds one fleet at a time, and stops when its reader does. */
@Command(name = "fleet", description = "Draw random fleets, one a line.")
final class FleetCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    RulesOption rulesOption = new RulesOption();

    @Mixin
    SeedOption seedOption = new SeedOption();

    @Mixin
    SideOption side = new SideOption();

    @Option(names = "--count", paramLabel = "K", description = "How many fleets. Default: 1.")
    long count = 1;

    @Option(names = "--style", paramLabel = "S", description = "uniform, clustered or edges. Default: uniform.")
    FleetStyle style = FleetStyle.UNIFORM;

    FleetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (count < 0) {
            throw Failure.usage("--count is a number of fleets, so it cannot be " + count);
        }
        RuleSet rules = rulesOption.get();
        long seed = seedOption.get();
        FleetSource source = Battleship.fleets(rules, side.get(), style);
        for (long index = 0; index < count && !terminal.isOutputClosed(); index++) {
            // Not seed + index: the lists of neighbouring seeds would be all but the same.
            Fleet fleet = source.draw(index == 0 ? seed : Seeds.derive(seed, index));
            terminal.out().println(Notation.format(fleet, rules, side.get()));
        }
        if (count > 1 && style == FleetStyle.UNIFORM && !source.isUniform()) {
            terminal.message("These rules are too crowded for an exactly uniform draw; some layouts are likelier.");
        }
    }
}
