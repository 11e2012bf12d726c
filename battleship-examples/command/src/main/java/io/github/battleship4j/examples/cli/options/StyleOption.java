package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.api.FleetStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --style} option, for a command to take as a picocli mixin. */
public final class StyleOption {
    @Option(
            names = "--style",
            paramLabel = "S",
            description = "How fleets lie: uniform, clustered, edges, fortress or mixed. Default: uniform;"
                    + " in a match, each bot's own.")
    @Nullable
    FleetStyle style;

    public FleetStyle get() {
        return style == null ? FleetStyle.UNIFORM : style;
    }

    public boolean isGiven() {
        return style != null;
    }
}
