package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Where rules come from: a file or, if there is none of that name, a preset or the catalogue.
 *
 * @param name as it was given
 */
public record RulesSource(String name) {
    /** {@return the rules} Each call reads a file anew. */
    public RuleSet read(Terminal terminal) {
        if (file().isPresent()) {
            return TextFile.parse(file().get(), text -> Notation.parseRules(text, terminal.plugged()));
        }
        if (RuleSet.presetNames().contains(key())) {
            return RuleSet.preset(key());
        }
        return Notation.parseRules(variant()
                .orElseThrow(() -> Failure.of("file.no-rules", name, RuleSet.presetNames()))
                .text());
    }

    private Optional<Path> file() {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        Path file = TextFile.path(name);
        boolean isKnownName =
                RuleSet.presetNames().contains(key()) || Catalogue.names().contains(key());
        boolean isNoFile = Files.notExists(file) || (Files.isDirectory(file) && isKnownName);
        return isNoFile ? Optional.empty() : Optional.of(file);
    }

    public Optional<Catalogue.Variant> variant() {
        return file().isPresent() ? Optional.empty() : Catalogue.variant(key());
    }

    public String key() {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
