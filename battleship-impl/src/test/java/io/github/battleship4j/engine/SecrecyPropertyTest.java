package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveReferee;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.testing.RandomFleets;
import io.github.battleship4j.testing.RandomMoves;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Two games that differ only in what the enemy has not had to reveal must look the same to a player. */
@StatisticsReport(onFailureOnly = true)
class SecrecyPropertyTest {
    /** The same moves with the same answers, against two different enemy fleets. */
    private record Twins(Script one, Script other, Player viewer) {
        static Twins of(Script script, Chance chance) {
            Scenario scenario = script.scenario();
            Player enemy = chance.oneOf(List.of(Player.values()));
            Scenario twin = Stream.generate(() -> RandomFleets.nudged(scenario.fleet(enemy), chance))
                    .limit(25)
                    .filter(fleet -> !fleet.equals(scenario.fleet(enemy)))
                    .filter(fleet -> NaiveValidator.faultsOf(scenario.rules(), enemy, fleet)
                            .isEmpty())
                    .map(fleet -> scenario.withFleet(enemy, fleet))
                    .max(Comparator.comparingInt(candidate -> movesAnsweredAlike(script, candidate)))
                    .orElse(scenario);
            Assume.that(!twin.equals(scenario));
            List<Move> moves = script.moves().subList(0, movesAnsweredAlike(script, twin));
            return new Twins(new Script(scenario, moves), new Script(twin, moves), enemy.opponent());
        }

        /** The last move never counts, as it ends the game and shows the fleets. */
        private static int movesAnsweredAlike(Script script, Scenario twin) {
            NaiveReferee one = NaiveReferee.of(script.scenario());
            NaiveReferee other = NaiveReferee.of(twin);
            return (int) script.moves().stream()
                    .limit(script.moves().size() - 1)
                    .takeWhile(move -> one.play(move).equals(other.play(move)))
                    .count();
        }
    }

    @Property(seed = "1", tries = 80)
    void twinGamesGiveEqualViewsErrorsAndText(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        Chance chance = new Chance(seed);
        Twins twins = Twins.of(script, chance);
        RandomMoves moves = new RandomMoves(NaiveReferee.of(script.scenario()), chance);
        List<Game> games = twins.one().games();
        List<Game> otherGames = twins.other().games();
        for (int at = 0; at < games.size(); at++) {
            Move tried = moves.wild();
            assertThat(games.get(at)).isNotEqualTo(otherGames.get(at));
            assertThat(seenBy(twins.viewer(), games.get(at), tried))
                    .isEqualTo(seenBy(twins.viewer(), otherGames.get(at), tried));
        }
        Game last = games.get(games.size() - 1);
        assertThat(printed(last.viewFor(twins.viewer())))
                .isEqualTo(printed(otherGames.get(games.size() - 1).viewFor(twins.viewer())));
        boolean hasHit = last.history().stream()
                .filter(result -> result.move().player() == twins.viewer())
                .anyMatch(result -> result.shots().stream().anyMatch(ShotResult::isHit)
                        || result.totals().filter(totals -> totals.hits() > 0).isPresent());
        Statistics.collect(hasHit);
        Statistics.coverage(hits -> hits.check(true).percentage(percent -> percent > 40));
    }

    /** The twin is the enemy's fleet in a mirror, and each volley is its own mirror image, so other shots hit in it. */
    @Property(seed = "1", tries = 40)
    void totalsNeverSayWhichShotHit(
            @ForAll long seed, @ForAll Touching touching, @ForAll Reveal reveal, @ForAll boolean near) {
        Assume.that(reveal != Reveal.OUTLINE_ON_SINKING);
        RuleSet rules = RuleSet.classic().toBuilder()
                .board(6, 6)
                .ships(List.of(ShipClass.of("tug", 3), ShipClass.of(2), ShipClass.of(1)))
                .mines(1)
                .touching(touching)
                .reveal(reveal)
                .afterHit(AfterHit.PASS)
                .shotsPerTurn(4)
                .volleyAnswer(VolleyAnswer.TOTALS)
                .nearMiss(near ? NearMiss.TOLD : NearMiss.NONE)
                .build();
        Fleet fleet = Battleship.randomFleet(rules, SECOND, seed);
        UnaryOperator<Cell> mirror = cell -> Cell.of(5 - cell.column(), cell.row());
        Fleet twin = Fleet.of(
                fleet.ships().stream()
                        .map(ship -> Ship.of(ship.cells().stream().map(mirror).toList()))
                        .toList(),
                fleet.mines().stream().map(mirror).toList());
        Game one = Battleship.newSoloGame(rules, FIRST, fleet);
        Game other = Battleship.newSoloGame(rules, FIRST, twin);
        Chance chance = new Chance(seed);
        while (!one.isOver()) {
            assertThat(printed(one.viewFor(FIRST))).isEqualTo(printed(other.viewFor(FIRST)));
            assertThat(ObjectGraph.reachableFrom(one.viewFor(FIRST)))
                    .isEqualTo(ObjectGraph.reachableFrom(other.viewFor(FIRST)));
            List<Cell> left = chance.shuffled(
                    one.targets().stream().filter(cell -> cell.column() < 3).toList());
            Move volley =
                    Move.fire(FIRST, left.get(0), left.get(1), mirror.apply(left.get(0)), mirror.apply(left.get(1)));
            one = one.play(volley);
            other = other.play(volley);
        }
    }

    private static List<Object> seenBy(Player viewer, Game game, Move tried) {
        PlayerView view = game.viewFor(viewer);
        return List.of(view, view.hashCode(), Snapshot.of(view), game.check(tried), view.check(tried), game.toString());
    }

    private static List<String> printed(PlayerView view) {
        return List.of(view.toString(), Notation.format(view), Notation.toText(view), Notation.toSvg(view));
    }

    @Property(seed = "1", tries = 60)
    void notEvenAViewsPrivateFieldsDependOnHiddenShips(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        Twins twins = Twins.of(script, new Chance(seed));
        int moves = twins.one().moves().size();
        Game one = twins.one().games().get(moves);
        Game other = twins.other().games().get(moves);
        assertThat(ObjectGraph.reachableFrom(one.viewFor(twins.viewer())))
                .isEqualTo(ObjectGraph.reachableFrom(other.viewFor(twins.viewer())))
                .doesNotContain(Referee.class);
        assertThat(ObjectGraph.reachableFrom(one)).isNotEqualTo(ObjectGraph.reachableFrom(other));
    }

    @Property(seed = "1", tries = 50)
    void aViewDoesNotShowHowFarTheEnemyHasPlaced(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        Game empty = Battleship.newGame(scenario.rules(), scenario.first());
        Game begun = empty.place(SECOND, scenario.fleet(SECOND).ships().get(0));
        Assume.that(!begun.isReady(SECOND));
        assertThat(ObjectGraph.reachableFrom(begun.viewFor(FIRST)))
                .isEqualTo(ObjectGraph.reachableFrom(empty.viewFor(FIRST)));
    }
}
