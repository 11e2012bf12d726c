package io.github.battleship4j.inference;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class InferencePropertyTest {
    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void theTrueFleetIsALayoutAtEveryMove(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        for (Game game : script.games()) {
            assertIsLayout(game.fleet(Player.SECOND), FleetProblem.of(Evidence.of(game.viewFor(Player.FIRST))));
        }
    }

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void everyLayoutThatASearchFindsGivesTheSameAnswers(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script) {
        Game game = script.games().get(script.games().size() / 2);
        FleetProblem problem = FleetProblem.of(Evidence.of(game.viewFor(Player.FIRST)));
        FleetSearch search = new FleetSearch(problem);
        List<int[]> layouts = new ArrayList<>();
        search.findLayout(50_000_000, () -> layouts.add(search.layout()) && layouts.size() == 20);

        assertThat(layouts).isNotEmpty();
        for (int[] layout : layouts) {
            Game other = script.scenario()
                    .withFleet(Player.SECOND, FleetMapper.fleetOf(problem, layout, new SplitMix64(1)))
                    .start();
            for (MoveResult result : game.history()) {
                other = other.play(result.move());
            }
            assertThat(other.history()).isEqualTo(game.history());
        }
    }

    private static void assertIsLayout(Fleet truth, FleetProblem problem) {
        Set<Cell> settled = problem.settled().stream()
                .map(piece ->
                        problem.board().cell(piece.corner() + piece.stencil().decks()[0]))
                .collect(Collectors.toSet());
        List<Ship> ships = new ArrayList<>(truth.ships());
        ships.removeIf(ship -> settled.contains(ship.cells().get(0)));
        List<Cell> mines = new ArrayList<>(truth.mines());
        mines.removeAll(settled);
        int[] layout = FleetMapper.layoutOf(problem, Fleet.of(ships, mines));
        PartialFleet fleet = new PartialFleet(problem);
        assertThat(layout).hasSize(fleet.pieces());
        for (int piece = 0; piece < layout.length; piece++) {
            assertThat(fleet.fits(layout[piece])).isTrue();
            fleet.put(piece, layout[piece]);
        }
        assertThat(IntStream.range(0, problem.constraints().size()).map(fleet::lacking))
                .allMatch(marks -> marks <= 0);
        assertThat(truth.ships().stream().flatMap(ship -> ship.cells().stream()).map(problem.board()::index))
                .allMatch(cell -> fleet.pieceAt(cell) != PartialFleet.NONE || problem.isCertainDeck(cell));
        assertThat(problem.isPlainlyImpossible()).isFalse();
    }
}
