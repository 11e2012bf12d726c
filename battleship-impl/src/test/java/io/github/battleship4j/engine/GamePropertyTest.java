package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds of every game as a value, whatever its rules. */
class GamePropertyTest {
    @Property(seed = "1", tries = 200)
    void everyGameEnds(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Chance chance = new Chance(seed);
        Game game = scenario.start();
        int cellsOfBothBoards = 2 * scenario.rules().width() * scenario.rules().height();
        while (!game.isOver()) {
            assertThat(game.winner()).isEmpty();
            assertThat(game.moveCount()).isLessThan(cellsOfBothBoards);
            game = game.play(
                    Move.fire(game.turn(), chance.shuffled(game.targets()).subList(0, game.shotsThisTurn())));
        }
        Game end = game;
        List<Player> afloat = Stream.of(Player.values())
                .filter(player -> !end.viewFor(player).shipsAfloat(player).isEmpty())
                .toList();
        if (afloat.size() < 2) {
            assertThat(end.winner()).isEqualTo(afloat.stream().findFirst());
        } else {
            assertThat(afloat).map(end::shotsLeft).containsOnly(OptionalInt.of(0));
            assertThat(end.winner().isEmpty()).isEqualTo(end.score(FIRST) == end.score(FIRST.opponent()));
        }
    }

    @Property(seed = "1", tries = 80)
    void anEarlierGameNeverChanges(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        List<Game> games = new ArrayList<>();
        List<List<Object>> whenNew = new ArrayList<>();
        Game game = script.scenario().start();
        for (Move move : script.moves()) {
            games.add(game);
            whenNew.add(stateOf(game));
            // A branch that is thrown away, as in a search.
            game.play(Move.fire(game.turn(), game.targets().subList(0, game.shotsThisTurn())))
                    .undo();
            game = game.play(move);
        }
        assertThat(games).map(GamePropertyTest::stateOf).isEqualTo(whenNew);
    }

    @Property(seed = "1", tries = 100)
    void undoInvertsEveryMove(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        List<Game> games = script.games();
        Game game = games.get(games.size() - 1);
        for (int moves = script.moves().size() - 1; moves >= 0; moves--) {
            game = game.undo();
            assertThat(game).isEqualTo(games.get(moves));
            assertThat(stateOf(game)).isEqualTo(stateOf(games.get(moves)));
            assertThat(game.play(script.moves().get(moves)).lastMove())
                    .isEqualTo(games.get(moves + 1).lastMove());
        }
    }

    private static List<Object> stateOf(Game game) {
        return List.of(Snapshot.ofBothPlayers(game), game.lastMove(), game.moveCount(), game.phase(), game.hashCode());
    }

    @Property(seed = "1", tries = 100)
    void gamesAreEqualWhenTheirMovesAre(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        List<Game> games = new ArrayList<>(script.games());
        games.addAll(script.games());
        games.addAll(Script.of(script.scenario(), seed).games());
        for (Game one : games) {
            for (Game other : games) {
                boolean sameMoves =
                        one.moveCount() == other.moveCount() && one.history().equals(other.history());
                assertThat(one.equals(other)).isEqualTo(sameMoves);
                assertThat(one.viewFor(FIRST).equals(other.viewFor(FIRST))).isEqualTo(sameMoves);
                if (sameMoves) {
                    assertThat(one).hasSameHashCodeAs(other);
                }
            }
        }
    }

    @Property(seed = "1", tries = 150)
    void placingPieceByPieceInAnyOrderGivesTheSameGame(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Chance chance = new Chance(seed);
        List<UnaryOperator<Game>> steps = new ArrayList<>();
        for (Player player : Player.values()) {
            for (Ship ship : scenario.fleet(player).ships()) {
                Ship named = ship.withName(ship.name().orElse(ship.size() + "-decker"));
                steps.add(game -> game.place(player, named));
            }
            scenario.fleet(player).mines().forEach(mine -> steps.add(game -> game.placeMine(player, mine)));
        }
        Game game = Battleship.newGame(scenario.rules(), scenario.first());
        for (UnaryOperator<Game> step : chance.shuffled(steps)) {
            assertThat(game.phase()).isEqualTo(Phase.PLACING);
            game = step.apply(game);
        }
        assertThat(game).isEqualTo(scenario.start());
        assertThat(game.fleet(FIRST).ships()).isEqualTo(scenario.fleet(FIRST).ships());
    }

    @Property(seed = "1", tries = 150)
    void nothingLiesUnderADot(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        for (MoveResult result : script.games().get(script.moves().size()).history()) {
            Fleet target = script.scenario().fleet(result.move().player().opponent());
            for (ShotResult shot : result.shots()) {
                assertThat(shot.settled())
                        .filteredOn(cell ->
                                !cell.equals(shot.cell()) && !shot.shipCells().contains(cell))
                        .noneMatch(cell -> target.shipAt(cell).isPresent()
                                || target.mines().contains(cell));
            }
        }
    }
}
