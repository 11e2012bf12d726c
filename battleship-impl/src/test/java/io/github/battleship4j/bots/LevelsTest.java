package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class LevelsTest {
    static final List<Bot> ABOVE_RANDOM =
            Bots.names().stream().skip(1).map(Bots::named).toList();

    @Test
    void areTenAndTheLastShootsAsTheAdmiral() {
        assertThat(Bots.level(3)).isSameAs(Bots.named("Level-3")).hasToString("level-3");
        assertThatThrownBy(() -> Bots.level(11))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("level-10");
        Game game = Games.solo(Scenario.of(RuleSet.classic(), 1));
        assertThat(Games.finish(game, Bots.level(10), 1)).isEqualTo(Games.finish(game, Bots.admiral(), 1));
    }

    @Test
    void onlyTheUpperOnesHideInAMixOfStyles() {
        assertThat(Stream.of(Bots.admiral(), Bots.level(6), (Bot) (view, seed) -> Move.resign(view.player()))
                        .map(Bots::hidingStyle))
                .containsOnly(FleetStyle.UNIFORM);
        assertThat(Bots.hidingStyle(Bots.level(7))).isEqualTo(FleetStyle.MIXED);
    }

    @Test
    void aBeginnerTriesTheCornersFirstAndForgetsTheDots() {
        RuleSet rules = RuleSet.classic().withBoard(7, 5).withShips(3, 1);
        Game start = Games.solo(rules, "C3-E3 G3");
        assertThat(Games.shots(Games.finish(start, Bots.level(1), 1)).subList(0, 4))
                .extracting(ShotResult::cell)
                .containsExactlyInAnyOrderElementsOf(Games.cells("A1 G1 A5 G5"));
        Game sunk = Games.fire(start, "A1 G1 A5 G5 C3 D3 E3");
        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed ->
                                Games.choice(Bots.level(1), sunk, seed).cells().get(0)))
                .anyMatch(cell -> sunk.viewFor(Player.FIRST).mark(Player.SECOND, cell) == Mark.DOT);
    }

    /** Enough games for each gap to be three standard errors. */
    @ParameterizedTest
    @CsvSource({"classic, 12", "milton-bradley, 40"})
    void aHigherLevelNeedsFewerShots(String preset, int games) {
        assertThat(Stream.of(10, 4, 1)
                        .map(level -> IntStream.range(0, games)
                                .map(seed -> Games.finish(
                                                Games.solo(Scenario.of(RuleSet.preset(preset), seed)),
                                                Bots.level(level),
                                                seed)
                                        .moveCount())
                                .sum())
                        .toList())
                .isSorted();
    }

    /** The 2-decker sinks with the hit on its neighbour in line with it, where a careless bot takes all three for one ship. */
    @ParameterizedTest
    @FieldSource("ABOVE_RANDOM")
    void finishBothOfTwoTouchingShips(Bot bot) {
        RuleSet rules =
                RuleSet.classic().withShips(3, 2).withTouching(Touching.FREE).withReveal(Reveal.NAME_ON_SINKING);
        Game wounded = Games.fire(Games.solo(rules, "D5-E5 F5-F7"), "F5 E5 D5");
        for (int seed = 0; seed < 5; seed++) {
            Game finished = Games.finish(wounded, bot, seed);
            // The rest of the second ship lies in one of three directions.
            assertThat(finished.moveCount() - wounded.moveCount()).isLessThanOrEqualTo(6);
        }
    }

    @Property(seed = "1", tries = 40)
    void aCarelessLevelPlaysAnyRulesToTheEnd(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Game game = Games.finish(Games.duel(scenario), Bots.level(1 + Math.floorMod(seed, 3)), seed);
        assertThat(Games.shots(game)).noneMatch(ShotResult::isWasted);
    }
}
