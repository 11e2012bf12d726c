package io.github.battleship4j.examples.cli;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.bots.BotCommand;
import io.github.battleship4j.examples.cli.campaign.CampaignCommand;
import io.github.battleship4j.examples.cli.files.AuditCommand;
import io.github.battleship4j.examples.cli.files.CheckCommand;
import io.github.battleship4j.examples.cli.files.FleetCommand;
import io.github.battleship4j.examples.cli.files.ReplayCommand;
import io.github.battleship4j.examples.cli.files.RulesCommand;
import io.github.battleship4j.examples.cli.files.ViewCommand;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Plugs;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.odds.CountCommand;
import io.github.battleship4j.examples.cli.odds.HeatCommand;
import io.github.battleship4j.examples.cli.odds.ReviewCommand;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.cli.play.AssistCommand;
import io.github.battleship4j.examples.cli.play.PlayCommand;
import io.github.battleship4j.examples.cli.puzzles.PuzzleCommand;
import io.github.battleship4j.examples.cli.serve.ServeCommand;
import io.github.battleship4j.examples.cli.simulation.MatchCommand;
import io.github.battleship4j.examples.cli.simulation.SimulateCommand;
import io.github.battleship4j.examples.cli.tournament.TournamentCommand;
import io.github.battleship4j.examples.language.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code battleship} command: picks a subcommand, runs it, and turns what happened into an exit status. */
@Command(
        name = "battleship",
        description = "Plays, checks and analyses Battleship and its variants.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "'battleship COMMAND --help' tells more. Exit status: 0 done, 1 the input breaks",
            "a rule or cannot be read, 2 wrong usage."
        })
public final class Main {
    private static final List<String> COMMANDS = List.of(
            "play",
            "replay",
            "view",
            "check",
            "fleet",
            "rules",
            "count",
            "heat",
            "review",
            "simulate",
            "match",
            "tournament",
            "bot",
            "assist",
            "audit",
            "puzzle",
            "campaign",
            "serve");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(
            names = "--plug",
            paramLabel = "JAR_OR_FOLDER",
            scope = ScopeType.INHERIT,
            description = "Compiled rules of your own, which run with your rights. May be repeated.")
    List<Path> plugs = new ArrayList<>();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec spec;

    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(
            names = "--lang",
            paramLabel = "L",
            scope = ScopeType.INHERIT,
            description = "The language of what people read: en or ru. Default: en.")
    void speak(String tag) {
        Language language = Language.of(tag).orElseThrow(() -> Failure.usage("usage.lang", tag));
        terminal.speak(language);
        // The English help stands with each option, where it is read with the code.
        if (language != Language.ENGLISH) {
            spec.commandLine().setResourceBundle(language.bundle("help"));
        }
    }

    /** Runs the command on the process's own streams, and exits. */
    public static void main(String[] args) {
        // No option has such a type, and picocli would load them all at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Terminal terminal = Terminal.system();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Errors.report(error, terminal));
        System.exit(run(terminal, args));
    }

    /** {@return the exit status of the command} It throws nothing. */
    public static int run(Terminal terminal, String... args) {
        int status;
        try {
            status = execute(terminal, args);
        } catch (RuntimeException | Error error) {
            status = Errors.report(error, terminal);
        }
        return Errors.finish(status, terminal);
    }

    private static int execute(Terminal terminal, String[] args) {
        if (args.length == 0) {
            commandLine(terminal, args).usage(terminal.err(), Ansi.OFF);
            return Errors.WRONG_USAGE;
        }
        if (args[0].equals("help")) {
            return execute(terminal, args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"});
        }
        return commandLine(terminal, args).execute(args);
    }

    private static CommandLine commandLine(Terminal terminal, String[] args) {
        Main main = new Main(terminal);
        CommandLine line = new CommandLine(main);
        // Reading a command's annotations and loading its classes takes time, so only the one called is built.
        boolean isKnown = args.length > 0 && COMMANDS.contains(args[0]);
        for (String name : isKnown ? List.of(args[0]) : COMMANDS) {
            Subcommand command = command(name);
            command.use(terminal);
            line.addSubcommand(name, command);
        }
        String version = Main.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("battleship " + Objects.requireNonNullElse(version, "(not packaged)"));
        return line.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .registerConverter(Player.class, Main::player)
                .setExecutionStrategy(main::plugAndRun)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, given) -> reportUsage(error, terminal, given))
                .setExecutionExceptionHandler((error, command, parsed) -> Errors.report(error, terminal));
    }

    private int plugAndRun(CommandLine.ParseResult parsed) {
        try {
            terminal.plug(Plugs.load(plugs));
        } catch (IOException | Failure refusal) {
            return Errors.report(refusal, terminal);
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** The fault may stand before {@code --lang}, so the arguments are read again for that alone. */
    private static int reportUsage(ParameterException error, Terminal terminal, String[] args) {
        CommandLine lenient =
                new CommandLine(new Main(terminal)).setExpandAtFiles(false).setUnmatchedArgumentsAllowed(true);
        lenient.getCommandSpec().parser().collectErrors(true);
        lenient.parseArgs(args);
        return Errors.report(error, terminal);
    }

    private static Subcommand command(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "replay" -> new ReplayCommand();
            case "view" -> new ViewCommand();
            case "check" -> new CheckCommand();
            case "fleet" -> new FleetCommand();
            case "rules" -> new RulesCommand();
            case "count" -> new CountCommand();
            case "heat" -> new HeatCommand();
            case "review" -> new ReviewCommand();
            case "simulate" -> new SimulateCommand();
            case "match" -> new MatchCommand();
            case "tournament" -> new TournamentCommand();
            case "bot" -> new BotCommand();
            case "assist" -> new AssistCommand();
            case "audit" -> new AuditCommand();
            case "puzzle" -> new PuzzleCommand();
            case "campaign" -> new CampaignCommand();
            case "serve" -> new ServeCommand();
            default -> throw new IllegalArgumentException(name + " is listed, but has no class");
        };
    }

    private static Player player(String number) {
        return switch (number) {
            case "1" -> Player.FIRST;
            case "2" -> Player.SECOND;
            default -> throw Failure.usage("usage.player", number);
        };
    }
}
