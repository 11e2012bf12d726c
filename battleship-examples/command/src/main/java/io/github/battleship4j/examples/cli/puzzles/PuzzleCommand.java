package io.github.battleship4j.examples.cli.puzzles;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.OutputFile;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.RulesOption;
import io.github.battleship4j.examples.cli.options.SeedOption;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code puzzle} command, with a method for each of its own commands. */
@Command(
        name = "puzzle",
        description = "Solve, count, make, explain and print Solitaire puzzles.",
        synopsisSubcommandLabel = "COMMAND")
public final class PuzzleCommand extends Subcommand {
    private static final String FILE = "A puzzle file, or a link of puzz.link.";

    @Command(description = "Print each puzzle's fleet, or that it has no solution or several.")
    int solve(@Parameters(arity = "1..*", paramLabel = "FILE", description = FILE) List<String> files) {
        int status = Errors.DONE;
        for (String file : files) {
            String verdict;
            boolean isSolved = false;
            try {
                Puzzle puzzle = read(file, Function.identity());
                List<Fleet> fleets = Puzzles.solve(puzzle);
                isSolved = fleets.size() == 1;
                verdict = isSolved
                        ? Notation.format(fleets.get(0), puzzle.rules(), Player.FIRST)
                        : fleets.isEmpty() ? "no solution" : "several solutions";
                terminal.out().println(Terminal.printable(file + ": " + verdict));
            } catch (Failure unreadable) {
                terminal.message("battleship: " + terminal.language().say(unreadable));
            } catch (GaveUpException tooHard) {
                terminal.message(
                        "battleship: " + file + ": " + terminal.language().say(tooHard));
            }
            status = isSolved ? status : Errors.BAD_INPUT;
        }
        return status;
    }

    /** It stops at a file that it cannot count, since a missing line would shift the others. */
    @Command(description = "Print each puzzle's exact number of solutions.")
    void count(@Parameters(arity = "1..*", paramLabel = "FILE", description = FILE) List<String> files) {
        for (String file : files) {
            terminal.out().println(read(file, Puzzles::count).toString());
        }
    }

    @Command(description = "Make a puzzle with exactly one solution.")
    void make(
            @Mixin RulesOption rules,
            @Option(
                            names = "--grade",
                            paramLabel = "G",
                            defaultValue = "medium",
                            description = "easy, medium or hard. Default: medium.")
                    String grade,
            @Mixin SeedOption seed) {
        Puzzle.Grade wanted = List.of(Puzzle.Grade.EASY, Puzzle.Grade.MEDIUM, Puzzle.Grade.HARD).stream()
                .filter(one -> one.name().equalsIgnoreCase(grade))
                .findFirst()
                .orElseThrow(() -> Failure.usage("usage.grade", grade));
        terminal.out().print(Puzzles.format(Puzzles.make(rules.get(terminal), wanted, seed.get())));
    }

    @Command(description = "Print a puzzle's grade, and the steps by which a person would solve it.")
    void explain(@Parameters(paramLabel = "FILE", description = FILE) String file) {
        String text = read(
                file,
                puzzle -> new Explanation(puzzle.rules().letters(), terminal.language())
                        .of(Puzzles.grade(puzzle), Puzzles.explain(puzzle)));
        terminal.out().print(text);
    }

    @Command(description = "Print each puzzle as a link of puzz.link.")
    void link(@Parameters(arity = "1..*", paramLabel = "FILE", description = FILE) List<String> files) {
        for (String file : files) {
            terminal.out().println(read(file, Puzzles::toLink));
        }
    }

    @Command(description = "Write a page of puzzles to print.")
    void print(
            @Parameters(arity = "1..*", paramLabel = "FILE", description = FILE) List<String> files,
            @Option(names = "--svg", required = true, paramLabel = "OUT", description = "Where to write the page.")
                    Path out,
            @Option(names = "--solutions", description = "Add the solutions after the puzzles.")
                    boolean withSolutions) {
        List<Puzzle> puzzles = files.stream()
                .map(file -> read(file, puzzle -> {
                    if (withSolutions && Puzzles.solve(puzzle).size() != 1) {
                        throw Failure.of("puzzle.not-unique");
                    }
                    return puzzle;
                }))
                .toList();
        OutputFile.writePicture(out, Puzzles.toSvg(puzzles, withSolutions, terminal.language()::say));
    }

    /** Whatever the question refuses names the file too. */
    private static <T> T read(String file, Function<Puzzle, T> question) {
        if (file.contains("?battleship")) {
            return question.apply(Puzzles.parse(file));
        }
        return TextFile.parse(TextFile.path(file), text -> question.apply(Puzzles.parse(text)));
    }
}
