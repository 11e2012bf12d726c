package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.RulesSource;
import io.github.battleship4j.examples.cli.options.StyleOption;
import io.github.battleship4j.examples.cli.screen.ResultTable;
import io.github.battleship4j.examples.cli.screen.Share;
import io.github.battleship4j.examples.seeds.Seeds;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code match} command: how long a variant's games last, and how much the first turn is worth. */
@Command(name = "match", description = "Play bot against bot, for a variant's length and balance.")
public final class MatchCommand extends GameCommand implements Runnable {
    private static final String USUAL_BOT = "density";
    private static final int MOST_ROWS = 1000;

    @Parameters(paramLabel = "R", description = "Rules files or names to compare, a row each in one table.")
    List<String> compared = new ArrayList<>();

    @Option(
            names = "--vary",
            paramLabel = "KEY=A,B,C",
            description =
                    "A row for each value of a rules file's key; A|B|C if they hold commas. Given again, every combination.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--csv", description = "Print the table as CSV.")
    boolean csv;

    @Option(
            names = "--first",
            paramLabel = "P",
            description = "Who starts every game, 1 or 2. Default: they take turns.")
    @Nullable
    Player first;

    @Mixin
    StyleOption style = new StyleOption();

    @Mixin
    ParallelGames series = new ParallelGames();

    @Option(
            names = "--bot",
            paramLabel = "B",
            converter = Entrant.Converter.class,
            description = "Player 1: " + Entrant.CHOICES + ". Default: " + USUAL_BOT + ".")
    Entrant bot = Entrant.ofLibrary(USUAL_BOT);

    @Option(
            names = "--against",
            paramLabel = "B",
            converter = Entrant.Converter.class,
            description = "Player 2. Default: the same bot. ")
    @Nullable
    Entrant rival;

    @Override
    public void run() {
        int games = series.games().orElse(ParallelGames.USUAL_GAMES);
        long seed = seedOption.get();
        if (compared.isEmpty() && varied.isEmpty() && !csv) {
            play(pairing("", rulesOption.get(terminal)), games, seed)
                    .lines(player -> entrantOf(player).name())
                    .forEach(terminal.out()::println);
            return;
        }
        // Every row is prepared before any is played, so that a fault in the last costs no waiting.
        ResultTable table = new ResultTable(pairings().stream()
                .map(pairing -> play(pairing, games, seed).row(pairing.name()))
                .toList());
        (csv ? table.csv() : table.aligned()).forEach(terminal.out()::println);
        if (!csv) {
            terminal.tell("match.accuracy", String.format(Locale.ROOT, "%.1f", 50 * Share.Z_95 / Math.sqrt(games)));
        }
    }

    /** The rules of one row, with both players, and their fleets if a style is given. */
    private record Pairing(String name, RuleSet rules, List<Contestant> bots, Map<Player, FleetSource> fleets) {}

    private List<Pairing> pairings() {
        List<RulesSource> sources = new ArrayList<>(rulesOption.given().stream().toList());
        compared.forEach(name -> sources.add(new RulesSource(name)));
        if (sources.isEmpty()) {
            sources.add(new RulesSource("classic"));
        }
        List<List<RuleChange>> combinations = combinations(sources.size());
        List<Pairing> pairings = new ArrayList<>();
        for (RulesSource source : sources) {
            RuleSet rules = source.read(terminal);
            for (List<RuleChange> changes : combinations) {
                String name = source.name()
                        + changes.stream().map(change -> " " + change).collect(Collectors.joining());
                try {
                    add(
                            pairing(
                                    name,
                                    changes.isEmpty() ? rules : RuleChange.apply(changes, rules, terminal.plugged())),
                            pairings);
                } catch (NotationException refusal) {
                    throw Failure.at(name, refusal.translatable());
                } catch (RuleViolationException | GaveUpException refusal) {
                    throw Failure.at(name, refusal);
                }
            }
        }
        return pairings;
    }

    private void add(Pairing next, List<Pairing> pairings) {
        pairings.stream()
                .filter(earlier -> earlier.rules().equals(next.rules()))
                .findFirst()
                .ifPresent(same -> terminal.tell("match.same-rules", next.name(), same.name()));
        pairings.add(next);
    }

    private List<List<RuleChange>> combinations(int sources) {
        List<List<RuleChange>> combinations = List.of(List.of());
        for (String option : varied) {
            List<RuleChange> values = RuleChange.parse(option);
            if ((long) sources * combinations.size() * values.size() > MOST_ROWS) {
                throw Failure.usage("usage.rows", MOST_ROWS);
            }
            combinations = combinations.stream()
                    .flatMap(before -> values.stream()
                            .map(value -> Stream.concat(before.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return combinations;
    }

    private Pairing pairing(String name, RuleSet rules) {
        List<Contestant> bots = new ArrayList<>();
        Map<Player, FleetSource> fleets = new EnumMap<>(Player.class);
        for (Player seat : Player.values()) {
            Contestant player = series.enter(entrantOf(seat), rules, terminal);
            bots.add(player);
            if (style.isGiven()) {
                fleets.put(seat, Battleship.fleets(rules, seat, style.get()));
            } else {
                player.prepare(seat);
            }
        }
        return new Pairing(name, rules, bots, fleets);
    }

    private MatchResult play(Pairing pairing, int games, long seed) {
        MatchResult result = new MatchResult(pairing.rules());
        series.play(
                games,
                pairing.bots(),
                number -> playOne(pairing, number, Seeds.derive(seed, number)),
                result::add,
                terminal);
        return result;
    }

    private Playout playOne(Pairing pairing, int number, long seed) {
        Player starter = first != null ? first : number % 2 == 0 ? Player.FIRST : Player.SECOND;
        Game game = Battleship.newGame(pairing.rules(), starter);
        for (Map.Entry<Player, FleetSource> styled : pairing.fleets().entrySet()) {
            game = game.place(
                    styled.getKey(),
                    styled.getValue().draw(Seeds.derive(seed, styled.getKey().number())));
        }
        return Playout.of(game, seat -> pairing.bots().get(seat.number() - 1), seed, Seeds.derive(seed, 0));
    }

    private Entrant entrantOf(Player player) {
        return player == Player.SECOND && rival != null ? rival : bot;
    }
}
