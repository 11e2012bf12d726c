package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveTest {
    private static final Cell A1 = Cell.parse("A1");
    private static final Cell B6 = Cell.parse("B6");

    @Test
    void aMoveNamesItsPlayerAndItsKind() {
        assertThat(List.of(Move.fire(FIRST, B6, A1), Move.use(SECOND, "radar", B6), Move.resign(SECOND)))
                .extracting(Move::player, Move::kind, Move::cells, Move::ability)
                .containsExactly(
                        tuple(FIRST, Move.Kind.FIRE, List.of(B6, A1), Optional.empty()),
                        tuple(SECOND, Move.Kind.ABILITY, List.of(B6), Optional.of("radar")),
                        tuple(SECOND, Move.Kind.RESIGN, List.of(), Optional.empty()));
    }

    @Test
    void theOrderOfAVolleyMatters() {
        assertThat(Move.fire(FIRST, A1, B6))
                .isEqualTo(Move.fire(FIRST, List.of(A1, B6)))
                .isNotEqualTo(Move.fire(FIRST, B6, A1));
    }

    @Test
    void aScanHasANumberAndNoShots() {
        Move scan = Move.use(FIRST, "radar", B6);
        assertThat(MoveResult.ofScan(scan, 2).scanned()).hasValue(2);
        assertThat(MoveResult.ofScan(scan, 2).shots()).isEmpty();
        assertThat(MoveResult.of(scan, List.of()).scanned()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"MISS, false", "HIT, true", "SUNK, true", "MINE, false"})
    void onlyAShipIsHit(Outcome outcome, boolean hit) {
        assertThat(ShotResult.of(FIRST, B6, outcome).isHit()).isEqualTo(hit);
    }

    @Test
    void thePlayersAreOneAndTwo() {
        assertThat(Player.values())
                .extracting(Player::number, Player::opponent)
                .containsExactly(tuple(1, SECOND), tuple(2, FIRST));
    }
}
