package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.RulesOption;
import io.github.battleship4j.examples.cli.options.SideOption;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code check} command. Every file gets exactly one line, also one that cannot be read. */
@Command(name = "check", description = "Check fleets, listed or drawn, against the rules.")
public final class CheckCommand extends Subcommand implements Callable<Integer> {

    @Mixin
    RulesOption rulesOption = new RulesOption();

    @Mixin
    SideOption side = new SideOption();

    /** Not paths, so that each name is repeated as it was given. */
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A file with one fleet.")
    public List<String> files = new ArrayList<>();

    @Override
    public Integer call() {
        RuleSet rules = rulesOption.get(terminal);
        Placement placement = Battleship.placement(rules, side.get());
        int status = Errors.DONE;
        for (String file : files) {
            Optional<String> reasons = reasons(file, rules, placement);
            String verdict = reasons.map(why -> "invalid: " + why).orElse("valid");
            terminal.out().println(Terminal.printable(file) + ": " + Terminal.printable(verdict));
            status = reasons.isPresent() ? Errors.BAD_INPUT : status;
        }
        return status;
    }

    private Optional<String> reasons(String file, RuleSet rules, Placement placement) {
        try {
            Fleet fleet = Notation.parseFleet(TextFile.text(TextFile.path(file)), rules, side.get());
            List<Violation> violations = placement.check(fleet);
            return violations.isEmpty()
                    ? Optional.empty()
                    : Optional.of(terminal.language().say(new RuleViolationException(violations)));
        } catch (NotationException | RuleViolationException refusal) {
            return Optional.of(terminal.language().say(refusal));
        } catch (Failure unreadable) {
            if (!terminal.device().hasScreen()) {
                terminal.message(
                        "battleship: " + file + ": " + terminal.language().say(unreadable));
            }
            return Optional.of(terminal.language().say(unreadable));
        }
    }
}
