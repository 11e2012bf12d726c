package io.github.battleship4j.bots;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Opponents of the kinds that people write, for the champion to be tried against. Each is made for one series of games. */
final class Rivals {
    static final List<String> HIDERS = List.of(
            "uniform",
            "apart",
            "edges",
            "five fleets",
            "dodges all shots",
            "dodges recent shots",
            "dodges early shots",
            "baits");
    static final List<String> SHOOTERS = List.of(
            "hunter", "density", "admiral", "in order", "counts all decks", "counts recent decks", "knows habits");

    private final RuleSet rules;
    private final FleetSource uniform;
    private final SplitMix64 random;
    private final List<PastGame> games = new ArrayList<>();
    private HabitCounts habits;

    Rivals(RuleSet rules, long seed) {
        this.rules = rules;
        uniform = Battleship.fleets(rules, SECOND, FleetStyle.UNIFORM);
        random = new SplitMix64(seed);
        habits = HabitCounts.none(rules, FIRST);
    }

    /** The rival is the second player. */
    void learn(Game finished) {
        habits = habits.plus(finished.viewFor(SECOND));
        games.add(PastGame.of(finished.viewFor(SECOND), finished.fleet(FIRST)));
    }

    Fleet hide(String kind) {
        return switch (kind) {
            case "uniform" -> uniform.draw(random.nextLong());
            case "apart" -> Battleship.randomFleet(rules.withTouching(Touching.NONE), SECOND, random.nextLong());
            case "edges" -> Battleship.fleets(rules, SECOND, FleetStyle.EDGES).draw(random.nextLong());
            case "five fleets" -> uniform.draw(random.below(5));
            case "dodges all shots" -> coolest(heat(Trace.SHOTS, 1));
            case "dodges recent shots" -> coolest(heat(Trace.SHOTS, 0.7));
            case "dodges early shots" -> coolest(heat(Trace.EARLY_SHOTS, 0.97));
            // It keeps to one half for six games, and then for six to the other.
            case "baits" ->
                coolest(IntStream.range(0, cells())
                        .mapToDouble(cell -> cell % rules.width() < rules.width() / 2 == games.size() % 12 < 6 ? 1 : 0)
                        .toArray());
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private Fleet coolest(double[] heat) {
        return Stream.generate(() -> uniform.draw(random.nextLong()))
                .limit(200)
                .min(Comparator.comparingDouble(fleet -> PastGame.shipsOf(fleet, rules).stream()
                        .flatMapToInt(Arrays::stream)
                        .mapToDouble(cell -> heat[cell])
                        .sum()))
                .orElseThrow();
    }

    Bot shooter(String kind) {
        return switch (kind) {
            case "in order" ->
                byCells(IntStream.range(0, cells())
                        .mapToDouble(cell -> Math.exp(-6.0 * cell / cells()))
                        .toArray());
            case "counts all decks" -> byCells(heat(Trace.DECKS, 1));
            case "counts recent decks" -> byCells(heat(Trace.DECKS, 0.8));
            case "knows habits" -> Bots.knowing(Bots.admiral(), habits);
            default -> Bots.named(kind);
        };
    }

    /** It goes by density, with each place weighed by its cells. */
    private Bot byCells(double[] heat) {
        double mean = Arrays.stream(heat).average().orElseThrow() + 1e-9;
        Prior prior = problem -> IntStream.range(0, problem.candidates().count())
                .mapToDouble(id -> 0.1
                        + IntStream.range(0, problem.candidates().size(id))
                                .mapToDouble(deck -> heat[
                                                PastGame.numberOf(
                                                        problem.board()
                                                                .cell(problem.candidates()
                                                                        .cell(id, deck)),
                                                        rules)]
                                        / mean)
                                .average()
                                .orElseThrow())
                .toArray();
        return (view, seed) -> Strategy.DENSITY.choose(view, prior, new SplitMix64(seed + view.moveCount()));
    }

    private double[] heat(Trace trace, double fading) {
        double[] heat = new double[cells()];
        for (PastGame game : games) {
            long[] counts = trace.of(game, cells());
            Arrays.setAll(heat, cell -> heat[cell] * fading + counts[cell]);
        }
        return heat;
    }

    private int cells() {
        return rules.width() * rules.height();
    }
}
