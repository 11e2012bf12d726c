package io.github.battleship4j.data;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.data.Json.assertTravels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.RandomFleets;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** What is written passes the schema and reads back equal, for rules that mix every option. */
class PlainDataPropertyTest {
    @Property(seed = "1", tries = 100)
    void rulesFleetsAndWhatIsWrongWithThem(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        RuleSet rules = scenario.rules();
        assertTravels(rules, PlainData.of(rules), "rules", PlainData::toRules);

        Fleet illegal =
                RandomFleets.nudged(scenario.firstFleet(), new Chance(seed)).plusMine(Cell.of(0, 0));
        for (Fleet fleet : List.of(scenario.firstFleet(), illegal)) {
            assertTravels(fleet, PlainData.of(fleet, rules), "fleet", data -> PlainData.toFleet(data, rules));
        }
        for (Violation reason : Battleship.placement(rules, FIRST).check(illegal)) {
            assertTravels(reason, PlainData.of(reason, rules), "violation", data -> PlainData.toViolation(data, rules));
            assertThat(PlainData.toViolation(PlainData.of(reason, rules), rules).translatable())
                    .isEqualTo(reason.translatable());
        }
    }

    @Property(seed = "1", tries = 40)
    void movesAndResults(@ForAll(supplier = Generators.AllTinyScripts.class) Script script) {
        RuleSet rules = script.rules();
        for (MoveResult result : script.games().get(script.moves().size()).history()) {
            Move move = result.move();
            assertTravels(
                    move, PlainData.of(move, rules), "move", data -> PlainData.toMove(data, rules, move.player()));
            assertTravels(
                    result, PlainData.of(result, rules), "moveResult", data -> PlainData.toMoveResult(data, rules));
            for (ShotResult shot : result.shots()) {
                assertTravels(
                        shot, PlainData.of(shot, rules), "shotResult", data -> PlainData.toShotResult(data, rules));
            }
        }
    }

    @Property(seed = "1", tries = 15)
    void viewsInEveryPhase(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Scenario scenario = script.scenario();
        List<Game> games = script.games();
        Game placing = Battleship.newGame(script.rules(), scenario.first()).place(SECOND, scenario.secondFleet());
        Game solo = Battleship.newSoloGame(script.rules(), FIRST, scenario.secondFleet());
        for (Game game : List.of(
                placing,
                placing.forfeit(FIRST),
                solo,
                solo.resign(FIRST),
                games.get(games.size() / 2),
                games.get(games.size() - 1))) {
            for (GameView view : List.of(game.viewFor(FIRST), game.viewFor(SECOND), game.spectatorView())) {
                assertTravels(view, PlainData.of(view), "view", PlainData::toView);
            }
        }
    }

    @Property(seed = "1", tries = 40)
    void aViewDoesNotDependOnAFleetThatItMayNotSee(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Fleet other =
                RandomFleets.draw(scenario.rules(), SECOND, new Chance(seed)).orElse(scenario.secondFleet());
        Game one = scenario.start();
        Game another = scenario.withFleet(SECOND, other).start();

        assertThat(PlainData.of(one.viewFor(FIRST))).isEqualTo(PlainData.of(another.viewFor(FIRST)));
        assertThat(PlainData.of(one.resign(FIRST).spectatorView()))
                .isEqualTo(PlainData.of(another.resign(FIRST).spectatorView()));
    }

    /** One value that follows from the history is replaced. The view is as before if that says nothing else, or is refused there. */
    @Property(seed = "1", tries = 150)
    void aViewWithAnotherStateIsRefusedAtThatKey(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        Chance chance = new Chance(seed);
        GameView view = chance.oneOf(script.games()).spectatorView();
        Map<String, Object> tree = PlainData.of(view);
        String key = chance.oneOf(List.of("phase", "turn", "winner", "ending", "shotsThisTurn", "columns", "rows"));
        Object value = damaged(tree.getOrDefault(key, 0), chance);

        if (Objects.equals(tree.put(key, value), value) || value == null) {
            assertThat(PlainData.toView(tree)).isEqualTo(view);
        } else {
            assertThat(catchThrowableOfType(NotationException.class, () -> PlainData.toView(tree))
                            .text())
                    .startsWith(key);
        }
    }

    /** Any one value is replaced or dropped. What is read all the same is a whole view, and a refusal names its place. */
    @Property(seed = "1", tries = 300)
    void aDamagedViewIsReadOrRefused(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        Chance chance = new Chance(seed);
        Game game = chance.oneOf(script.games());
        Object tree = damaged(PlainData.of(chance.oneOf(List.of(game.viewFor(FIRST), game.spectatorView()))), chance);
        try {
            GameView view = PlainData.toView(tree);
            assertThat(PlainData.toView(PlainData.of(view))).isEqualTo(view);
            assertThat(view.moveCount()).isEqualTo(game.moveCount());
            Statistics.collect("read");
        } catch (NotationException refused) {
            assertThat(refused.text()).isNotEmpty();
            assertThat(refused.getMessage()).doesNotContainPattern("\\p{Cntrl}");
            Statistics.collect("refused");
        }
        Statistics.coverage(share -> {
            share.check("read").percentage(percent -> percent > 3);
            share.check("refused").percentage(percent -> percent > 70);
        });
    }

    private static Object damaged(Object tree, Chance chance) {
        if (tree instanceof Map<?, ?> map && !map.isEmpty()) {
            Map<Object, Object> copy = new LinkedHashMap<>(map);
            Object key = chance.oneOf(List.copyOf(copy.keySet()));
            copy.put(key, damaged(copy.get(key), chance));
            return copy;
        }
        if (tree instanceof List<?> list && !list.isEmpty()) {
            List<Object> copy = new ArrayList<>(list);
            int at = copy.indexOf(chance.oneOf(copy));
            copy.set(at, damaged(copy.get(at), chance));
            return copy;
        }
        return chance.oneOf(Arrays.asList(
                null, 0, 1, 2, -1, 1.5, 1e99, true, false, "A1", "sunk", "\033", List.of("A1"), Map.of()));
    }
}
