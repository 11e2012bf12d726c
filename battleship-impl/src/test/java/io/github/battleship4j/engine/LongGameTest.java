package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.solo;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.Violation.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongGameTest {
    private static final int SMALL_STACK = 128 * 1024;

    /** Both players shoot every cell in order, and the only ship lies in the last. */
    private static Game longestGameWithoutWaste(Cell opening) {
        Game game = game(SMALL.withBoard(128, 128).withShips(1), "DX128");
        List<Cell> cells = new ArrayList<>(game.targets());
        Collections.swap(cells, 0, cells.indexOf(opening));
        while (!game.isOver()) {
            game = game.fire(game.turn(), cells.get(game.moveCount() / 2));
        }
        return game;
    }

    @Test
    void aGameOf32767MovesIsComparedHashedAndUndoneWithoutRecursion() throws Exception {
        FutureTask<Game> undone = new FutureTask<>(() -> {
            Game game = longestGameWithoutWaste(cell("A1"));
            Game again = longestGameWithoutWaste(cell("A1"));
            assertThat(game.history()).hasSize(32_767);
            assertThat(game)
                    .isEqualTo(again)
                    .hasSameHashCodeAs(again)
                    .isNotEqualTo(longestGameWithoutWaste(cell("B1")));
            assertThat(game.viewFor(FIRST)).isEqualTo(again.viewFor(FIRST));
            assertThat(game.viewFor(FIRST).mark(SECOND, cell("DW128"))).isEqualTo(Mark.MISS);
            while (game.moveCount() > 0) {
                game = game.undo();
            }
            return game;
        });
        new Thread(null, undone, "small stack", SMALL_STACK).start();
        assertThat(undone.get().targets()).hasSize(128 * 128);
    }

    @Test
    void theLargestFleetIsPlayedToTheEnd() {
        RuleSet rules = SMALL.withBoard(128, 128).withShips(ShipClass.of(1).withCount(Limits.SHIPS));
        List<Ship> ships = IntStream.range(0, Limits.SHIPS)
                .mapToObj(at -> Ship.of(Cell.of(at % 64 * 2, at / 64 * 2)))
                .toList();
        Game game = Battleship.newSoloGame(rules, FIRST, Fleet.of(ships, List.of()));
        for (Ship ship : ships) {
            game = game.fire(FIRST, ship.cells().get(0));
        }
        assertThat(game.undo().viewFor(FIRST).shipsAfloat(SECOND)).containsExactly(ShipClass.of(1));
        assertThat(game.winner()).contains(FIRST);
    }

    @ParameterizedTest
    @CsvSource({"D1, 200000", "D1 D2 D3 D4, 50000"})
    void wastedShotsEndAtTheLimitWhereOnlyAResignationCanFollow(String volley, int moves) {
        List<Cell> water = cells(volley);
        Game game = solo(
                SMALL.withRepeatedShot(RepeatedShot.WASTED)
                        .withAfterHit(AfterHit.PASS)
                        .withShotsPerTurn(water.size()),
                FLEET);
        for (int move = 0; move < moves; move++) {
            game = game.play(Move.fire(FIRST, water));
        }
        Game full = game;
        assertThat(kindsOf(() -> full.fire(FIRST, cell("A1")))).contains(Kind.TOO_MANY_MOVES);
        assertThat(full.check(Move.fire(FIRST, water)))
                .map(Violation::message)
                .containsExactly("the game has reached 200000 moves and shots; only a resignation can follow");
        assertThat(full.undo().check(Move.fire(FIRST, water))).isEmpty();
        assertThat(full.resign(FIRST).winner()).contains(SECOND);
    }
}
