package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Typed;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class HabitsTest {
    private static final RuleSet RULES = RuleSet.classic().withBoard(9, 8).withShips(3, 2, 1, 1);
    private static final FleetSource UNIFORM = Battleship.fleets(RULES, Player.SECOND, FleetStyle.UNIFORM);
    private static final Habits NONE = Bots.habits(RULES, Player.SECOND);

    private static Stream<Fleet> fleets(long from, Predicate<Ship> habit) {
        return LongStream.iterate(from, seed -> seed + 1)
                .mapToObj(UNIFORM::draw)
                .filter(fleet -> fleet.ships().stream().allMatch(habit));
    }

    private static Habits learned(int fleets, Predicate<Ship> habit) {
        return fleets(0, habit).limit(fleets).reduce(NONE, Habits::plus, (one, other) -> one);
    }

    private static double[] weightsOf(Habits habits) {
        return new HabitPrior((HabitCounts) habits).of(FleetProblem.of(Evidence.none(RULES, Player.SECOND)));
    }

    private static boolean isLeft(Ship ship) {
        return ship.cells().stream().allMatch(cell -> cell.column() < 5);
    }

    @Test
    void countWhereEachClassLay() {
        Habits one = NONE.plus(Typed.fleet("A1-C1 E3-E4 I5 G7"));
        assertThat(one.fleetCount()).isEqualTo(1);
        assertThat(one.toString())
                .startsWith("habits: 1\ndecks: 3 2 1\nships: 1 1 2\nfleets: 1\n")
                .contains(
                        "edge 1: 1 0 0 0\n",
                        "edge 3: 0 1 1 0\n",
                        "direction 1: 1 0 0\n",
                        "direction 2: 0 0 1\n",
                        "across 2: 0 0 1 0 0\n",
                        "distance 1: 1 0 0\n");
        assertThat(NONE.fleetCount()).isZero();
        assertThat(Refusals.kindsOf(() -> NONE.plus(Typed.fleet("A1-C1")))).contains(Violation.Kind.SHIP_MISSING);
    }

    @Test
    void areTrustedOnlyAsFarAsTheEvidenceGoes() {
        assertThat(Arrays.stream(weightsOf(learned(1, HabitsTest::isLeft)))
                        .min()
                        .orElseThrow())
                .isGreaterThan(0.7);
        assertThat(Arrays.stream(weightsOf(learned(20, HabitsTest::isLeft)))
                        .min()
                        .orElseThrow())
                .isLessThan(0.1);
        // Now and then luck looks like a habit, so this is the mean over several opponents who have none.
        assertThat(LongStream.range(0, 8)
                        .mapToObj(opponent -> fleets(1000 * opponent, ship -> true)
                                .limit(20)
                                .reduce(NONE, Habits::plus, (one, other) -> one))
                        .flatMapToDouble(habits -> Arrays.stream(weightsOf(habits)))
                        .map(weight -> Math.abs(weight - 1))
                        .average()
                        .orElseThrow())
                .isLessThan(0.1);
    }

    @ParameterizedTest
    @FieldSource("io.github.battleship4j.bots.Games#SENSIBLE")
    void saveShotsAgainstTheSameHabit(Bot bot) {
        Bot knowing = Bots.knowing(bot, learned(20, HabitsTest::isLeft));
        int saved = fleets(1_000_000, HabitsTest::isLeft)
                .limit(10)
                .map(fleet -> Battleship.newSoloGame(RULES, Player.FIRST, fleet))
                .mapToInt(game -> Games.finish(game, bot, 1).moveCount()
                        - Games.finish(game, knowing, 1).moveCount())
                .sum();
        assertThat(saved).isGreaterThan(4 * 10);
    }

    @Test
    void areIgnoredOnAnotherBoard() {
        Game game = Games.solo(Scenario.of(RuleSet.classic(), 1));
        assertThat(Games.choice(Bots.knowing(Bots.admiral(), learned(20, HabitsTest::isLeft)), game, 1))
                .isEqualTo(Games.choice(Bots.admiral(), game, 1));
    }

    @Test
    void noPartOfTheirTextLoads() {
        String text = learned(20, ship -> true).toString().strip();
        for (int length = 0; length < text.length(); length++) {
            String part = text.substring(0, length);
            assertThatThrownBy(() -> Bots.parseHabits(part, RULES, Player.SECOND))
                    .isInstanceOf(NotationException.class);
        }
    }

    @Test
    void areReadAsAnEditorSavesThem() {
        Habits habits = learned(3, ship -> true);
        String saved = "\uFEFFAnna's fleets\r\n"
                + habits.toString().toUpperCase(Locale.ROOT).replace("\n", " # note\r\n\r\n");
        assertThat(Bots.parseHabits(saved, RULES, Player.SECOND)).isEqualTo(habits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            habits: 1       | habits: 3     | newer version
            board: 9x8      | board: 10x10  | another board or fleet
            edge 2: 0 0 0 0 | edge 2: 0 0   | 4 numbers, not 2
            edge 2: 0 0 0 0 | edge 2: -1    | a key and numbers
            edge 2:         | edge 1:       | stands twice
            fleets: 0       | # fleets: 0   | "fleets:" is missing
            """)
    void aDamagedTextIsRefusedWithItsCause(String right, String wrong, String cause) {
        assertThatThrownBy(() -> Bots.parseHabits(NONE.toString().replace(right, wrong), RULES, Player.SECOND))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(cause);
    }

    @Property(seed = "1", tries = 15)
    void underAnyRulesTheyAreReadBackAndABotPlaysOn(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        Player owner = scenario.first().opponent();
        Habits habits = Bots.habits(scenario.rules(), owner);
        for (int game = 0; game < 20; game++) {
            habits = habits.plus(scenario.fleet(owner));
        }
        assertThat(Bots.parseHabits(habits.toString(), scenario.rules(), owner)).isEqualTo(habits);
        assertThat(Games.shots(Games.finish(Games.solo(scenario), Bots.knowing(Bots.admiral(), habits), 1)))
                .noneMatch(ShotResult::isWasted);
    }
}
