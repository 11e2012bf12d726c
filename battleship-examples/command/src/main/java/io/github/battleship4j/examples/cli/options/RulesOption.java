package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} option, for a command to take as a picocli mixin. */
public final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "R",
            description = "A rules file, or a name that 'rules' lists. Default: classic.")
    @Nullable
    String name;

    /** {@return the rules asked for, or the classic ones} */
    public RuleSet get(Terminal terminal) {
        return given().map(source -> source.read(terminal)).orElseGet(RuleSet::classic);
    }

    public Optional<RulesSource> given() {
        return Optional.ofNullable(name).map(RulesSource::new);
    }

    /** A saved game brings its own rules, so the option may only repeat them. */
    public void requireSameAs(RuleSet saved, Path game, Terminal terminal) {
        if (name != null && !get(terminal).equals(saved)) {
            throw Failure.contradiction("--rules", game);
        }
    }
}
