package io.github.battleship4j.notation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.RandomFleets;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is written reads back equal, for rules that mix every option. */
class RoundTripPropertyTest {
    @Property(seed = "1", tries = 150)
    void rules(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        assertThat(Notation.parseRules(Notation.format(scenario.rules()))).isEqualTo(scenario.rules());
    }

    @Property(seed = "1", tries = 25)
    void aGameAtEveryMove(@ForAll(supplier = Generators.AllTinyScripts.class) Script script) {
        script.games().forEach(RoundTripPropertyTest::assertRoundTrips);
    }

    @Property(seed = "1", tries = 40)
    void aGameHalfwayAndAtItsEnd(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        List<Game> games = script.games();
        assertRoundTrips(games.get(games.size() / 2));
        assertRoundTrips(games.get(games.size() - 2).forfeit(Player.SECOND));
        assertRoundTrips(games.get(games.size() - 1));
    }

    @Property(seed = "1", tries = 20)
    void aGameWhileItsFleetsArePlaced(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Game game = Battleship.newGame(scenario.rules(), scenario.first());
        for (Player player : Player.values()) {
            List<Ship> ships = new ArrayList<>(scenario.fleet(player).ships());
            Collections.shuffle(ships, new Random(seed));
            for (Ship ship : ships) {
                assertRoundTrips(game);
                game = game.place(player, ship.withName(ship.name().orElse(ship.size() + "-decker")));
            }
            for (Cell mine : scenario.fleet(player).mines()) {
                assertRoundTrips(game.forfeit(player));
                assertRoundTrips(game);
                game = game.placeMine(player, mine);
            }
        }
    }

    @Property(seed = "1", tries = 40)
    void aSoloGame(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        Player shooter = scenario.first();
        Game game = Battleship.newSoloGame(scenario.rules(), shooter, scenario.fleet(shooter.opponent()));
        assertRoundTrips(game);
        game = fired(game);
        assertRoundTrips(game);
        while (!game.isOver()) {
            game = fired(game);
        }
        assertRoundTrips(game);
    }

    @Property(seed = "1", tries = 60)
    void twoSheetsPlayAGameByTextAlone(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        RuleSet rules = script.rules();
        Map<Player, Sheet> sheets = new HashMap<>();
        for (Player player : Player.values()) {
            sheets.put(player, script.scenario().sheet(player));
        }
        for (Move move : script.moves()) {
            Player mover = move.player();
            Move heard = Notation.parseMove(Notation.format(move, rules), rules, mover);
            assertThat(heard).isEqualTo(move);
            Sheet answering = sheets.get(mover.opponent()).play(heard);
            String answer = Notation.format(answering.view().lastMove().orElseThrow(), rules);
            Sheet calling = sheets.get(mover);
            assertThat(Notation.parseMoveResult(answer, rules, mover))
                    .isEqualTo(Notation.parseAnswer(answer, move, calling.view()));
            sheets.put(mover, calling.record(Notation.parseAnswer(answer, move, calling.view())));
            sheets.put(mover.opponent(), answering);
        }
        List<Game> games = script.games();
        for (Sheet sheet : sheets.values()) {
            assertThat(sheet.view().history())
                    .isEqualTo(games.get(games.size() - 1).history());
            assertThat(Notation.parseSheet(Notation.format(sheet.view()))).isEqualTo(sheet);
            assertThat(Notation.parseView(Notation.format(sheet.view()))).isEqualTo(sheet.view());
        }
    }

    @Property(seed = "1", tries = 100)
    void aFleetLegalOrNot(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Fleet legal = scenario.firstFleet();
        Fleet lacking = legal.minus(legal.ships().get(0).cells().get(0));
        Fleet illegal = RandomFleets.nudged(legal, new Chance(seed)).plusMine(Cell.of(0, 0));
        for (Fleet fleet : List.of(legal, lacking, illegal)) {
            String line = Notation.format(fleet, scenario.rules(), Player.FIRST);
            assertThat(line).doesNotContain("\n");
            assertThat(Notation.parseFleet(line, scenario.rules(), Player.FIRST))
                    .as(line)
                    .isEqualTo(fleet);
        }
    }

    @Property(seed = "1", tries = 40)
    void aViewsTextAndPicturesDoNotDependOnTheHiddenFleet(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Fleet other = RandomFleets.draw(scenario.rules(), Player.SECOND, new Chance(seed))
                .orElse(scenario.secondFleet());
        PlayerView one = scenario.start().viewFor(Player.FIRST);
        PlayerView another = scenario.withFleet(Player.SECOND, other).start().viewFor(Player.FIRST);

        assertThat(Notation.format(one)).isEqualTo(Notation.format(another)).doesNotContain("fleet 2");
        assertThat(Notation.toText(one)).isEqualTo(Notation.toText(another));
        assertThat(Notation.toSvg(one)).isEqualTo(Notation.toSvg(another));
    }

    private static Game fired(Game game) {
        return game.play(Move.fire(game.turn(), game.targets().subList(0, game.shotsThisTurn())));
    }

    private static void assertRoundTrips(Game game) {
        String saved = Notation.format(game);
        assertThat(Notation.parseGame(saved)).as(saved).isEqualTo(game);
        String watched = Notation.format(game.spectatorView());
        assertThat(Notation.parseSpectatorView(watched)).as(watched).isEqualTo(game.spectatorView());
        for (Player player : Player.values()) {
            String view = Notation.format(game.viewFor(player));
            assertThat(Notation.parseView(view)).as(view).isEqualTo(game.viewFor(player));
        }
    }
}
