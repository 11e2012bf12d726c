package io.github.battleship4j.examples.cli;

import io.github.battleship4j.api.RuleSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} option, for a command to take as a picocli mixin. */
public final class RulesOption {
    @Option(names = "--rules", paramLabel = "R", description = "A preset's name or a rules file. Default: classic.")
    @Nullable
    String name;

    /** For picocli, which fills in the option. */
    public RulesOption() {}

    /** {@return the rules asked for, or the classic ones} Each call reads a file anew. */
    public RuleSet get() {
        return name == null ? RuleSet.classic() : RuleSet.preset(name);
    }
}
