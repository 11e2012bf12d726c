package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} option, for a command to take as a picocli mixin. */
public final class RulesOption {
    @Option(names = "--rules", paramLabel = "R", description = "A preset's name or a rules file. Default: classic.")
    @Nullable
    String name;

    /** {@return the rules asked for, or the classic ones} Each call reads a file anew. */
    public RuleSet get() {
        return name == null ? RuleSet.classic() : named(name);
    }

    /** A preset comes before a file of the same name, which can still be given as ./classic. */
    public static RuleSet named(String name) {
        if (isPreset(name)) {
            return RuleSet.preset(name);
        }
        Path file = TextFile.path(name);
        if (name.isEmpty() || Files.notExists(file)) {
            throw new Failure("'" + name + "' is neither a file nor a preset; the presets are "
                    + String.join(", ", RuleSet.presetNames()));
        }
        return TextFile.parse(file, Notation::parseRules);
    }

    public Optional<Path> file() {
        return name == null || isPreset(name) ? Optional.empty() : Optional.of(TextFile.path(name));
    }

    /** A saved game brings its own rules, so the option may only repeat them. */
    public void requireSameAs(RuleSet saved, Path game) {
        if (name != null && !get().equals(saved)) {
            throw Failure.contradiction("--rules", game);
        }
    }

    private static boolean isPreset(String name) {
        return RuleSet.presetNames().contains(name.strip().toLowerCase(Locale.ROOT));
    }
}
