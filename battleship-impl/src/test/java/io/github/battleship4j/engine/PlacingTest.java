package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation.Kind;
import io.github.battleship4j.sheets.Replay;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlacingTest {
    private static final Game EMPTY = Battleship.newGame(SMALL, SECOND);

    @Test
    void playBeginsWhenBothFleetsAreComplete() {
        Game half = EMPTY.place(FIRST, fleet(FLEET));
        assertThat(half.phase()).isEqualTo(Phase.PLACING);
        assertThat(Player.values()).filteredOn(half::isReady).containsExactly(FIRST);
        assertThat(half.targets()).isEmpty();
        assertThat(half.shotsThisTurn()).isZero();

        Game game = half.place(SECOND, fleet(FLEET));
        assertThat(game.phase()).isEqualTo(Phase.PLAYING);
        assertThat(game.turn()).isEqualTo(game.firstPlayer()).isEqualTo(SECOND);
        assertThat(game.targets()).hasSize(24);
        assertThat(game.rules()).isEqualTo(SMALL);
        assertThat(game.isSolo()).isFalse();
    }

    @Test
    void lotsFallToEitherPlayerAndASeedFixesThem() {
        List<Player> lots =
                LongStream.range(0, 1000).mapToObj(Battleship::drawLots).toList();
        assertThat(Collections.frequency(lots, FIRST)).isBetween(450, 550);
        assertThat(LongStream.range(0, 1000).mapToObj(Battleship::drawLots)).isEqualTo(lots);
    }

    @Test
    void aFleetIsNotReadyWithoutItsMines() {
        Game ships = Battleship.newGame(SMALL.withMines(1), FIRST)
                .place(FIRST, ship("A1-C1"))
                .place(FIRST, ship("F2-F3"))
                .place(FIRST, ship("B4"));
        assertThat(ships.isReady(FIRST)).isFalse();
        assertThat(ships.placeMine(FIRST, cell("D4")).isReady(FIRST)).isTrue();
    }

    @Test
    void noGameStartsWithAShipMissingOrOneTooMany() {
        assertThat(kindsOf(() -> EMPTY.place(FIRST, fleet("A1-C1 F2-F3")))).containsExactly(Kind.SHIP_MISSING);
        assertThat(kindsOf(() -> EMPTY.place(FIRST, fleet(FLEET + " D4")))).containsExactly(Kind.SHIP_EXTRA);
        assertThat(kindsOf(() -> EMPTY.place(FIRST, fleet(FLEET)).place(FIRST, ship("D4"))))
                .containsExactly(Kind.SHIP_EXTRA);
    }

    @Test
    void eachPieceIsCheckedAsItIsPlaced() {
        Game begun = EMPTY.place(FIRST, ship("A1-C1"));
        assertThat(kindsOf(() -> begun.place(FIRST, ship("D2")))).containsExactly(Kind.TOUCHING);
        assertThat(kindsOf(() -> begun.placeMine(FIRST, cell("F4")))).containsExactly(Kind.MINE_EXTRA);
        assertThat(begun.fleet(FIRST)).isEqualTo(fleet("A1-C1"));
        assertThat(begun.fleet(SECOND)).isEqualTo(Fleet.of());
    }

    @Test
    void aFleetMayBeReplacedOrClearedUntilPlayBegins() {
        Game placed = EMPTY.place(FIRST, fleet(FLEET));
        assertThat(placed.place(FIRST, fleet("A1-A3 C1-C2 E1")).fleet(FIRST)).isEqualTo(fleet("A1-A3 C1-C2 E1"));
        assertThat(placed.clearFleet(FIRST)).isEqualTo(EMPTY);
        assertThat(placed.clearFleet(FIRST).isReady(FIRST)).isFalse();
    }

    @Test
    void fleetsCannotChangeOncePlayHasBegun() {
        Game game = game(SMALL);
        assertThat(kindsOf(() -> game.place(FIRST, fleet(FLEET)))).containsExactly(Kind.WRONG_PHASE);
        assertThat(kindsOf(() -> game.place(FIRST, ship("D4")))).containsExactly(Kind.WRONG_PHASE);
        assertThat(kindsOf(() -> game.placeMine(FIRST, cell("D4")))).containsExactly(Kind.WRONG_PHASE);
        assertThat(kindsOf(() -> game.resign(FIRST).clearFleet(FIRST))).containsExactly(Kind.WRONG_PHASE);
    }

    @Test
    void placingIsNotAMove() {
        assertThat(game(SMALL).history()).isEmpty();
        assertThat(game(SMALL).lastMove()).isEmpty();
        assertThat(game(SMALL).lastShot()).isEmpty();
        assertThat(kindsOf(game(SMALL)::undo)).containsExactly(Kind.NOTHING_TO_UNDO);
    }

    @Test
    void eachPlayerPlacesTheirOwnSide() {
        Game handicap = Battleship.newGame(SMALL.withSide(SECOND, Side.of(List.of(ShipClass.of(1)))), FIRST);
        assertThat(kindsOf(() -> handicap.place(SECOND, fleet(FLEET)))).containsOnly(Kind.WRONG_SHAPE);
        assertThat(after(handicap.place(FIRST, fleet(FLEET)).place(SECOND, fleet("D2")), "D2")
                        .winner())
                .contains(FIRST);
    }

    @Test
    void aGameAndAViewCanBeRestoredHalfPlaced() {
        Game half = EMPTY.place(FIRST, ship("B4")).place(SECOND, fleet(FLEET));
        assertThat(Referee.placing(SMALL, SECOND, fleet("B4"), fleet(FLEET))).isEqualTo(half);
        assertThat(restored(FIRST, fleet("B4"), true)).isEqualTo(half.viewFor(FIRST));
        assertThat(restored(SECOND, fleet(FLEET), false)).isEqualTo(half.viewFor(SECOND));
        assertThat(restored(FIRST, fleet("B4"), false)).isNotEqualTo(half.viewFor(FIRST));
        assertThat(kindsOf(() -> Referee.placing(SMALL, FIRST, fleet("B4"), fleet("G1"))))
                .containsExactly(Kind.OFF_BOARD);
        assertThat(kindsOf(() -> restored(FIRST, fleet("G1"), true))).containsExactly(Kind.OFF_BOARD);
    }

    private static PlayerView restored(Player player, Fleet own, boolean enemyReady) {
        return new Replay(SMALL, SECOND, false, Map.of(player, own), enemy -> enemyReady).viewFor(player);
    }
}
