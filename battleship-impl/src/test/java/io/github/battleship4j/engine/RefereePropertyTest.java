package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Refusals.reasonsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveReferee;
import io.github.battleship4j.testing.RandomMoves;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine against a naive referee that shares none of its code. */
class RefereePropertyTest {
    @Property(seed = "1", tries = 150)
    void wholeGamesAgreeMoveByMove(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        assertAgreement(script, 1);
    }

    @Property(seed = "1", tries = 300)
    void gamesOnTinyBoardsAgree(@ForAll(supplier = Generators.AllTinyScripts.class) Script script) {
        assertAgreement(script, 1);
    }

    @Property(seed = "1", tries = 20)
    void gamesOnBoardsPast128CellsAgree(@ForAll(supplier = Generators.AllLargeScripts.class) Script script) {
        assertAgreement(script, 25);
    }

    @ParameterizedTest
    @MethodSource("io.github.battleship4j.api.RuleSet#presetNames")
    void everyPresetAgrees(String preset) {
        for (int seed = 1; seed <= 3; seed++) {
            assertAgreement(Script.of(Scenario.of(RuleSet.preset(preset), seed), seed), 10);
        }
    }

    private static void assertAgreement(Script script, int movesBetweenSnapshots) {
        NaiveReferee naive = NaiveReferee.of(script.scenario());
        Game game = script.scenario().start();
        List<MoveResult> history = new ArrayList<>();
        for (Move move : script.moves()) {
            game = game.play(move);
            MoveResult expected = naive.play(move);
            history.add(expected);
            assertThat(game.lastMove()).contains(expected);
            assertThat(game.lastShot()).isEqualTo(expected.shots().stream().reduce((earlier, later) -> later));
            if (game.moveCount() % movesBetweenSnapshots == 0 || game.isOver()) {
                assertThat(Snapshot.ofBothPlayers(game))
                        .isEqualTo(List.of(Snapshot.of(naive, FIRST), Snapshot.of(naive, SECOND)));
            }
        }
        assertThat(game.history()).isEqualTo(history);
    }

    @Property(seed = "1", tries = 150)
    void verdictsOnAnyMoveAgree(@ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        NaiveReferee naive = NaiveReferee.of(script.scenario());
        RandomMoves moves = new RandomMoves(naive, new Chance(seed));
        Game game = script.scenario().start();
        for (Move move : script.moves()) {
            naive.play(move);
            game = game.play(move);
            assertSameVerdict(game, naive, moves.wild());
            assertSameVerdict(game, naive, move);
        }
    }

    private static void assertSameVerdict(Game game, NaiveReferee naive, Move move) {
        List<Violation> reasons = game.check(move);
        assertThat(Set.copyOf(kindsOf(reasons))).as("%s", move).isEqualTo(naive.objectionsTo(move));
        if (reasons.isEmpty()) {
            assertThat(game.play(move).moveCount()).isEqualTo(game.moveCount() + 1);
        } else {
            assertThat(reasonsOf(() -> game.play(move))).isEqualTo(reasons);
        }
    }

    @Property(seed = "1", tries = 100)
    void soloGamesAgree(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Player shooter = scenario.first();
        NaiveReferee naive = NaiveReferee.solo(scenario);
        RandomMoves moves = new RandomMoves(naive, new Chance(seed));
        Game game = Battleship.newSoloGame(scenario.rules(), shooter, scenario.fleet(shooter.opponent()));
        while (!naive.isOver()) {
            assertSameVerdict(game, naive, moves.wild());
            Move move = moves.next();
            game = game.play(move);
            assertThat(game.lastMove()).contains(naive.play(move));
            assertThat(game.turn()).isEqualTo(naive.winner().orElse(shooter));
            assertThat(game.shotsThisTurn()).isEqualTo(naive.shotsThisTurn());
            // The shooter's own grid differs by design: it has no fleet.
            Player enemy = shooter.opponent();
            assertThat(Snapshot.of(game.viewFor(shooter)).waters().get(enemy))
                    .isEqualTo(Snapshot.of(naive, shooter).waters().get(enemy));
        }
        assertThat(game.winner()).isPresent().isEqualTo(naive.winner());
    }

    @Property(seed = "1", tries = 200)
    void theShipsAfloatLieBetweenTheSureAndThePossibleOnes(
            @ForAll(supplier = Generators.AllScripts.class) Script script) {
        NaiveReferee naive = NaiveReferee.of(script.scenario());
        Game game = script.scenario().start();
        for (Move move : script.moves()) {
            naive.play(move);
            game = game.play(move);
            PlayerView view = game.viewFor(FIRST);
            for (Player owner : Player.values()) {
                List<ShipClass> truth = naive.shipsAfloat(owner);
                assertThat(isWithin(view.shipsSurelyAfloat(owner), truth)).isTrue();
                assertThat(isWithin(truth, view.shipsAfloat(owner))).isTrue();
                if (naive.knowsShipsAfloat(FIRST, owner)) {
                    assertThat(view.shipsAfloat(owner))
                            .isEqualTo(view.shipsSurelyAfloat(owner))
                            .isEqualTo(truth);
                }
            }
            assertThat(game.score(FIRST)).isLessThanOrEqualTo(naive.score(FIRST));
        }
    }

    private static boolean isWithin(List<ShipClass> fewer, List<ShipClass> more) {
        return fewer.stream()
                .allMatch(some ->
                        more.stream().anyMatch(all -> all.name().equals(some.name()) && all.count() >= some.count()));
    }
}
