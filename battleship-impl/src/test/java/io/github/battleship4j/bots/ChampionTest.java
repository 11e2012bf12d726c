package io.github.battleship4j.bots;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Typed;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a small board, so that a series of games is quick. */
class ChampionTest {
    private static final RuleSet RULES = RuleSet.classic()
            .withBoard(7, 7)
            .withShips(3, 2)
            .withTouching(Touching.FREE)
            .withAfterHit(AfterHit.PASS);
    private static final Habits NONE = Bots.habits(RULES, SECOND);
    private static final int GAMES = 30;

    /** {@return the share of a series that a bot wins} It is told of each game, as the rival is. */
    static double wins(RuleSet rules, Bot bot, String hider, String shooter, int games) {
        Rivals rival = new Rivals(rules, 1);
        Habits habits = Bots.habits(rules, SECOND);
        int wins = 0;
        for (int number = 0; number < games; number++) {
            Bot told = Bots.knowing(bot, habits);
            Bot enemy = rival.shooter(shooter);
            Game game = Battleship.newGame(rules, number % 2 == 0 ? FIRST : SECOND)
                    .place(FIRST, Bots.fleets(told, rules, FIRST).draw(number))
                    .place(SECOND, rival.hide(hider));
            while (!game.isOver()) {
                game = game.play(game.turn() == FIRST ? told : enemy, number);
            }
            wins += game.winner().orElseThrow() == FIRST ? 1 : 0;
            habits = habits.plus(game.viewFor(FIRST));
            rival.learn(game);
        }
        return (double) wins / games;
    }

    private static Game played(Fleet enemy, long seed) {
        return Games.finish(
                Battleship.newGame(RULES, FIRST)
                        .place(FIRST, Battleship.randomFleet(RULES, FIRST, seed))
                        .place(SECOND, enemy),
                Bots.hunter(),
                seed);
    }

    private static Habits after(Habits before, int games, IntFunction<Fleet> enemy) {
        Habits habits = before;
        for (int game = 0; game < games; game++) {
            habits = habits.plus(played(enemy.apply(game), game).viewFor(FIRST));
        }
        return habits;
    }

    private static Fleet anywhere(int seed) {
        return Battleship.randomFleet(RULES, SECOND, 1000 + seed);
    }

    private static DoubleSummaryStatistics weights(Habits habits) {
        Prior prior = new FleetForecast(RULES, SECOND, ((HabitCounts) habits).recent());
        return Arrays.stream(prior.of(FleetProblem.of(Evidence.none(RULES, SECOND))))
                .summaryStatistics();
    }

    @ParameterizedTest
    @CsvSource({"dodges recent shots, counts recent decks", "five fleets, in order"})
    void beatsRivalsThatHaveAWayOfTheirOwn(String hider, String shooter) {
        assertThat(wins(RULES, Bots.champion(), hider, shooter, GAMES)).isGreaterThan(0.7);
    }

    @Test
    void withNoHistoryItShootsAsTheAdmiralAndIsSlowerToSinkThanARandomFleet() {
        Game solo = Battleship.newSoloGame(RULES, FIRST, anywhere(1));
        assertThat(Games.finish(solo, Bots.knowing(Bots.champion(), NONE), 1))
                .isEqualTo(Games.finish(solo, Bots.admiral(), 1));

        ToIntFunction<Bot> shotsAgainst = hider -> {
            FleetSource fleets = Bots.fleets(hider, RULES, SECOND);
            return IntStream.range(0, GAMES)
                    .map(seed -> Games.finish(
                                    Battleship.newSoloGame(RULES, FIRST, fleets.draw(seed)), Bots.density(), seed)
                            .moveCount())
                    .sum();
        };
        assertThat(shotsAgainst.applyAsInt(Bots.champion()))
                .isGreaterThan(shotsAgainst.applyAsInt(Bots.admiral()) + 2 * GAMES);
    }

    @Test
    void itStopsBelievingAnOpponentThatHasLedItOn() {
        Habits baited = after(NONE, 12, game -> Typed.fleet("A1-C1 A3-B3"));
        Habits betrayed = after(baited, 12, ChampionTest::anywhere);

        // The least weight is the share of its belief that it keeps for a random fleet.
        assertThat(weights(baited).getMin()).isLessThan(0.1);
        assertThat(weights(after(baited, 2, ChampionTest::anywhere)).getMin()).isGreaterThan(0.2);
        assertThat(weights(betrayed).getMin()).isGreaterThan(0.6);
    }

    @Test
    void habitsKeepOnlyTheLatestGamesAndAreReadBack() {
        Habits habits = after(NONE, RecentGames.MOST + 2, ChampionTest::anywhere);
        Habits read = Bots.parseHabits(habits.toString(), RULES, SECOND);

        assertThat(habits.toString())
                .startsWith("habits: 2\n")
                .contains("fleets: 62\n", "games: 60\n")
                .containsPattern("earlier 6: [0-9]");
        assertThat(read).isEqualTo(habits);
        assertThat(weights(read).getMax()).isEqualTo(weights(habits).getMax());
        assertThat(Bots.fleets(Bots.knowing(Bots.champion(), read), RULES, FIRST)
                        .draw(1))
                .isEqualTo(Bots.fleets(Bots.knowing(Bots.champion(), habits), RULES, FIRST)
                        .draw(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?m)^fleet 1: 3 0   | fleet 1: 3 49 | from 0 to 48
            (?m)^fleet 1: 3     | fleet 1: 9    | size stands before
            (?m)^own-shots 1:.* | ''            | "own-shots 1:" is missing
            games: 1            | games: 2      | "fleet 2:" is missing
            earlier 1:          | earlier 1: 5  | 49 numbers, not 1
            earlier 2:          | earlier 1:    | stands twice
            habits: 2           | habits: 1     | no key of habits
            """)
    void damagedGamesAreRefusedWithTheCause(String right, String wrong, String cause) {
        String text =
                after(NONE, 1, game -> Typed.fleet("A1-C1 A3-B3")).toString().replaceFirst(right, wrong);

        assertThatThrownBy(() -> Bots.parseHabits(text, RULES, SECOND))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void habitsTakeOnlyAFinishedGameOfTheirBoard() {
        Game game = played(anywhere(1), 1);

        assertThatThrownBy(() -> NONE.plus(game.undo().viewFor(FIRST))).hasMessageContaining("finished game");
        assertThatThrownBy(() -> Bots.habits(RULES.withBoard(8, 7), SECOND).plus(game.viewFor(FIRST)))
                .hasMessageContaining("8x7");
        assertThat(NONE.plus(Battleship.newGame(RULES, FIRST).forfeit(SECOND).viewFor(FIRST)))
                .isEqualTo(NONE);
    }

    @Property(seed = "1", tries = 8)
    void underAnyRulesItLearnsHidesAndPlaysOn(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        RuleSet rules = scenario.rules();
        PlayerView past = Games.finish(Games.duel(scenario), Bots.hunter(), 1).viewFor(FIRST);
        Habits habits = Bots.habits(rules, SECOND).plus(past).plus(past);
        Bot champion = Bots.knowing(Bots.champion(), Bots.parseHabits(habits.toString(), rules, SECOND));
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Bots.fleets(champion, rules, FIRST).draw(1))
                .place(SECOND, scenario.fleet(SECOND));

        assertThat(Games.shots(Games.finish(game, champion, 1))).noneMatch(ShotResult::isWasted);
    }
}
