package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.options.BotNames;
import io.github.battleship4j.examples.language.Language;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.ITypeConverter;

/**
 * A bot as the command line names it.
 *
 * @param name the library's, or any visible text for a program
 * @param command the line for the system's shell that starts a program
 */
public record Entrant(String name, Optional<String> command) {
    /** For a help text. */
    public static final String CHOICES = BotNames.CHOICES + ", or NAME=COMMAND for a program";

    public static Entrant ofLibrary(String name) {
        return new Entrant(name, Optional.empty());
    }

    /** {@return the bot for one series of games} A program starts when it is first asked something. */
    public Contestant enter(RuleSet rules, Duration limit, BotLog log, Language language) {
        return command.isPresent()
                ? new Program(command.get(), rules, limit, log, language)
                : new LibraryBot(Bots.named(name), rules, Optional.empty());
    }

    /** {@return the bot for a command that keeps no logs} What a program tells on standard error is passed on. */
    public Contestant enter(RuleSet rules, Duration limit, Terminal terminal) {
        return enter(rules, limit, BotLog.on(terminal, name), terminal.language());
    }

    /** {@return the library's bot, told of its opponent's habits} */
    public Contestant enterKnowing(RuleSet rules, Habits habits) {
        return new LibraryBot(Bots.named(name), rules, Optional.of(habits));
    }

    /** Refuses an option that only the library's bots can use. */
    public void requireOfLibrary(String option) {
        if (command.isPresent()) {
            throw Failure.usage("usage.library-only", option, name);
        }
    }

    /** Reads a name of the library's, or NAME=COMMAND. */
    public static final class Converter implements ITypeConverter<Entrant> {
        @Override
        public Entrant convert(String text) {
            String[] parts = text.split("=", 2);
            if (parts.length == 1) {
                return ofLibrary(new BotNames().convert(text));
            }
            String name = parts[0].strip();
            if (name.isEmpty()
                    || name.length() > Limits.NAME_LENGTH
                    || !Terminal.printable(name).equals(name)
                    || parts[1].isBlank()) {
                throw Failure.usage("usage.program", text, Limits.NAME_LENGTH);
            }
            return new Entrant(name, Optional.of(parts[1]));
        }
    }
}
