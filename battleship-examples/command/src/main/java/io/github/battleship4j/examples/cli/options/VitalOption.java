package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import picocli.CommandLine.Option;

/** The {@code --vital} option, for a command to take as a picocli mixin. */
public final class VitalOption {
    @Option(names = "--vital", description = "Show the chance of a vital deck, in place of that of a ship.")
    boolean vital;

    /** Refuses the option where it would show nothing new. */
    public void check(RuleSet rules, Player owner) {
        if (vital
                && rules.side(owner).ships().stream()
                        .allMatch(ships -> ships.shape().vital().isEmpty())) {
            throw Failure.usage("usage.vital");
        }
    }

    /** {@return the odds that were asked for} */
    public Odds of(Odds ofShips) {
        return vital ? ofShips.vitalDecks().orElseThrow() : ofShips;
    }
}
