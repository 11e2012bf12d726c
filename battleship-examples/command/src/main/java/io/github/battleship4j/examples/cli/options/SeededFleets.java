package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.seeds.Seeds;

/** The numbered fleets of one seed: those that {@code fleet} writes are those that {@code simulate} plays against. */
public record SeededFleets(FleetSource source, FleetStyle style, long seed) {
    public static SeededFleets of(RuleSet rules, Player owner, FleetStyle style, long seed) {
        return new SeededFleets(Battleship.fleets(rules, owner, style), style, seed);
    }

    public Fleet get(long index) {
        // Not seed + index: the lists of neighbouring seeds would be all but the same.
        return source.draw(index == 0 ? seed : Seeds.derive(seed, index));
    }

    public void warnUnlessUniform(Terminal terminal) {
        if (style == FleetStyle.UNIFORM && !source.isUniform()) {
            terminal.tell("fleet.not-uniform");
        }
    }
}
