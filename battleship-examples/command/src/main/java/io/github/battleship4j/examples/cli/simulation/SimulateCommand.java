package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.SeededFleets;
import io.github.battleship4j.examples.cli.options.SideOption;
import io.github.battleship4j.examples.cli.options.StyleOption;
import io.github.battleship4j.examples.language.Sayable;
import io.github.battleship4j.examples.seeds.Seeds;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code simulate} command: one bot against many fleets that do not shoot back. */
@Command(name = "simulate", description = "Count the shots that a bot needs to sink a fleet.")
public final class SimulateCommand extends GameCommand implements Runnable {

    private final Tally shots = new Tally();
    private final Tally moves = new Tally();
    private int unfinished;
    private int faults;

    @Mixin
    SideOption side = new SideOption();

    @Mixin
    ParallelGames series = new ParallelGames();

    @Option(
            names = "--bot",
            paramLabel = "B",
            required = true,
            converter = Entrant.Converter.class,
            description = "Who shoots: " + Entrant.CHOICES + ".")
    Entrant entrant = Entrant.ofLibrary("");

    @Option(
            names = "--fleets",
            paramLabel = "FILE",
            description = "A fleet a line, as 'fleet' writes them. Each is played once, unless --games asks for fewer"
                    + " or more.")
    @Nullable
    Path fleetFile;

    @Option(
            names = "--knows",
            paramLabel = "FILE",
            description =
                    "The opponent's past fleets, a fleet a line as 'fleet' writes them. The bot uses their habits.")
    @Nullable
    Path pastFleets;

    @Mixin
    StyleOption style = new StyleOption();

    @Override
    public void run() {
        Optional<Integer> games = series.games();
        if (fleetFile != null && style.isGiven()) {
            throw Failure.usage("usage.style-and-fleets");
        }
        RuleSet rules = rulesOption.get(terminal);
        long seed = seedOption.get();
        if (fleetFile == null) {

            SeededFleets fleets = SeededFleets.of(rules, side.get(), style.get(), seed);
            fleets.warnUnlessUniform(terminal);
            play(rules, games.orElse(ParallelGames.USUAL_GAMES), fleets::get, seed);
        } else {
            List<Fleet> fleets = read(fleetFile, rules, games.orElse(Integer.MAX_VALUE));
            play(rules, games.orElse(fleets.size()), game -> fleets.get(game % fleets.size()), seed);
        }
        report(terminal.out());
    }

    private List<Fleet> read(Path file, RuleSet rules, int most) {
        List<Fleet> fleets = new ArrayList<>();
        TextFile.eachLine(file, (line, number) -> {
            boolean isComment = line.strip().startsWith("#");
            if (line.isBlank() || isComment || fleets.size() == most) {
                return;
            }
            if (number > 1 || !isTitle(line, rules)) {
                fleets.add(legalFleet(line, rules));
            }
        });
        if (fleets.isEmpty()) {
            throw Failure.at(file, Sayable.of("fleet.none"));
        }
        return fleets;
    }

    /** Lets the library judge, so that a mistyped fleet is no title here either: a title adds nothing to a list. */
    private boolean isTitle(String line, RuleSet rules) {
        String oneShip = rules.letters().format(Cell.of(0, 0));
        return Notation.parseFleet(line + "\n" + oneShip, rules, side.get())
                .equals(Notation.parseFleet(oneShip, rules, side.get()));
    }

    private Fleet legalFleet(String line, RuleSet rules) {
        Fleet fleet = Notation.parseFleet(line, rules, side.get());
        return Battleship.newSoloGame(rules, side.get().opponent(), fleet).fleet(side.get());
    }

    private Contestant bot(RuleSet rules) {
        if (pastFleets == null) {
            return series.enter(entrant, rules, terminal);
        }
        entrant.requireOfLibrary("--knows");
        Habits habits = Bots.habits(rules, side.get());
        for (Fleet fleet : read(pastFleets, rules, Integer.MAX_VALUE)) {
            habits = habits.plus(fleet);
        }
        return entrant.enterKnowing(rules, habits);
    }

    private void play(RuleSet rules, int games, IntFunction<Fleet> fleets, long seed) {
        Contestant bot = bot(rules);
        Player shooter = side.get().opponent();
        // The fleets use the numbers from 0 up, so the bot's seeds take those below.
        IntFunction<Playout> game = number -> Playout.of(
                Battleship.newSoloGame(rules, shooter, fleets.apply(number)),
                player -> bot,
                Seeds.derive(seed, Long.MIN_VALUE + number),
                Seeds.derive(seed, -1L - number));
        series.play(games, List.of(bot), game, this::count, terminal);
    }

    private void count(Playout game) {
        if (game.sankAll()) {
            shots.add(game.shots());
            moves.add(game.moves());
        } else if (game.isForfeited()) {
            faults++;
        } else {
            unfinished++;
        }
    }

    private void report(PrintWriter out) {
        if (shots.count() > 0) {
            Histogram.lines(shots, "shots").forEach(out::println);
        }
        out.println("games " + (shots.count() + unfinished + faults));
        if (faults > 0) {
            out.println("faults " + faults);
        }
        if (unfinished > 0) {
            out.println("out of ammunition " + unfinished);
        }
        if (unfinished + faults > 0) {
            // The games that did sink the fleet are the lucky ones, so their mean would be too low.
            out.println("mean unknown");
            return;
        }
        if (moves.mean() != shots.mean()) {
            out.println("moves " + twoPlaces(moves.mean()));
        }
        out.println("median " + shots.median());
        shots.standardError().ifPresent(error -> out.println("standard error " + twoPlaces(error)));
        out.println("mean " + twoPlaces(shots.mean()));
    }

    private static String twoPlaces(double number) {
        return String.format(Locale.ROOT, "%.2f", number);
    }
}
