package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.options.RulesOption;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code rules} command. Scripts get the presets' names alone; a screen also gets what sets each apart. */
@Command(name = "rules", description = "List the presets, or spell out one rule set as a file to start from.")
public final class RulesCommand extends Subcommand implements Runnable {
    private static final int NAME_COLUMN = 16;

    @Parameters(arity = "0..1", paramLabel = "R", description = "A preset's name or a rules file.")
    @Nullable
    String name;

    @Override
    public void run() {
        if (name != null) {
            terminal.out().print(Notation.format(RulesOption.named(name)));
        } else if (terminal.device().hasScreen()) {
            RuleSet.presetNames().forEach(this::describe);
        } else {
            RuleSet.presetNames().forEach(terminal.out()::println);
        }
    }

    private void describe(String preset) {
        int room = terminal.device().size().get().columns() - NAME_COLUMN;
        String heading = preset;
        List<String> sentences = new ArrayList<>(Notation.explain(RuleSet.preset(preset)));
        if (!RuleSet.preset(preset).equals(RuleSet.classic())) {
            sentences.removeAll(Notation.explain(RuleSet.classic()));
        }
        for (String line : Columns.wrap(String.join(" ", sentences), room)) {
            terminal.out().println(Columns.pad(heading, NAME_COLUMN) + line);
            heading = "";
        }
    }
}
