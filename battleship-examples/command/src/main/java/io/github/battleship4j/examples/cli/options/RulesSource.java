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
import java.util.Set;

/**
 * Where rules come from: a preset, a file or the catalogue.
 *
 * @param name as it was given
 */
public record RulesSource(String name) {
    /** These come before a file of the same name. Any other name yields to a file, so that a new one breaks no script. */
    private static final Set<String> BEFORE_FILES = Set.of(
            "classic", "large", "sparse", "singles", "mines", "milton-bradley", "salvo", "german", "planes", "arsenal");

    /** {@return the rules} Each call reads a file anew, and tells what it doubts in it. */
    public RuleSet read(Terminal terminal) {
        if (file().isPresent()) {
            return TextFile.parse(file().get(), text -> {
                RuleSet rules = Notation.parseRules(text);
                Notation.notices(text)
                        .forEach(notice -> terminal.message("battleship: " + name + ": "
                                + terminal.language().say(notice)));
                return rules;
            });
        }
        if (RuleSet.presetNames().contains(key())) {
            return RuleSet.preset(key());
        }
        return Notation.parseRules(variant()
                .orElseThrow(() -> Failure.of("file.no-rules", name, RuleSet.presetNames()))
                .text());
    }

    public Optional<Path> file() {
        if (name.isEmpty() || BEFORE_FILES.contains(key())) {
            return Optional.empty();
        }
        Path file = TextFile.path(name);
        boolean isNoFile = Files.notExists(file)
                || (Files.isDirectory(file) && Catalogue.names().contains(key()));
        return isNoFile ? Optional.empty() : Optional.of(file);
    }

    public Optional<Catalogue.Variant> variant() {
        return file().isPresent() ? Optional.empty() : Catalogue.variant(key());
    }

    public String key() {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
