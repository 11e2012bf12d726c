package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.options.RulesSource;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code rules} command. A script gets the names alone, unless it asks; a screen also gets what each one is. */
@Command(name = "rules", description = "List the presets and the catalogue, or spell out one rule set as a file.")
public final class RulesCommand extends Subcommand implements Runnable {
    private static final int NAME_COLUMN = 19;

    @Parameters(arity = "0..1", paramLabel = "R", description = "A rules file, or a name from the list.")
    @Nullable
    String name;

    @Option(names = "--explain", description = "Say the rules in plain sentences.")
    boolean explain;

    @Override
    public void run() {
        if (name == null) {
            list();
        } else if (explain) {
            explain(new RulesSource(name));
        } else {
            terminal.out().print(Notation.format(new RulesSource(name).read(terminal)));
        }
    }

    private void list() {
        boolean describes = explain || terminal.device().hasScreen();
        Stream.concat(RuleSet.presetNames().stream(), Catalogue.names().stream())
                .distinct()
                .forEach(describes ? this::describe : terminal.out()::println);
    }

    private void describe(String known) {
        String description = terminal.language().describe(known);
        String heading = known;
        for (String line : Columns.wrap(description, columns() - NAME_COLUMN)) {
            terminal.out().println(Columns.pad(heading, NAME_COLUMN) + line);
            heading = "";
        }
    }

    private void explain(RulesSource source) {
        List<String> lines = new ArrayList<>();
        source.variant().ifPresent(variant -> {
            lines.add(variant.title());
            lines.add(terminal.language().describe(source.key()));
            lines.addAll(variant.comments().subList(1, variant.comments().size()));
            lines.add("");
        });
        lines.addAll(terminal.language().explain(source.read(terminal)));
        Columns.wrap(lines, columns()).forEach(terminal.out()::println);
    }

    private int columns() {
        return terminal.device().size().get().columns();
    }
}
