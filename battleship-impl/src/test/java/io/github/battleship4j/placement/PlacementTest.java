package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.ship;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Refusals;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The questions of a placement screen, by example. */
class PlacementTest {
    private final RuleSet rules = RuleSet.classic().withBoard(12, 9).withMines(2);
    private final Placement placement = Battleship.placement(rules, FIRST);
    private final Fleet partial = Fleet.of(ship("A1", "D1"), ship("L7", "L9")).plusMine(Cell.parse("F5"));

    @Test
    void aPartialFleetIsLegalSoFarButNotReady() {
        assertThat(placement.checkSoFar(partial)).isEmpty();
        assertThat(placement.check(partial))
                .extracting(Violation::kind)
                .containsOnly(Violation.Kind.SHIP_MISSING, Violation.Kind.MINE_MISSING);
        assertThat(placement.shipsLeft(partial)).containsExactly(straight(3, 1), straight(2, 3), straight(1, 4));
        assertThat(placement.minesLeft(partial)).isEqualTo(1);
    }

    @Test
    void aShipAtTheEndOfARowLeavesTheStartOfTheNextFree() {
        assertThat(placement.minePositions(partial))
                .contains(Cell.parse("A7"), Cell.parse("A8"), Cell.parse("A9"))
                .doesNotContain(Cell.parse("K6"))
                .isSorted();
    }

    @Test
    void positionsAreGivenBesideAnIllegalFleetToo() {
        Placement narrow = Battleship.placement(board(5, 1, Touching.NONE, straight(2, 2)), FIRST);

        assertThat(narrow.positions(Fleet.of(ship("E1", "H1")), ShipClass.of(2)))
                .containsExactly(ship("A1", "B1"), ship("B1", "C1"));
        assertThat(narrow.positions(Fleet.of(), ShipClass.of(6))).isEmpty();
    }

    @Test
    void aPlainShipCarriesItsNameOnlyWhereItCouldPassForANamedOne() {
        Placement mixed = Battleship.placement(
                rules.withShips(ShipClass.of("cutter", 2), ShipClass.of(2), ShipClass.of(3)), FIRST);

        assertThat(mixed.positions(Fleet.of(), ShipClass.of(2)).get(0).name()).contains("2-decker");
        assertThat(mixed.positions(Fleet.of(), ShipClass.of(3)).get(0).name()).isEmpty();
    }

    @Test
    void theManyPositionsOfAHugeShipAreMadeOnlyWhenAskedFor() {
        ShipClass huge = ShipClass.of("hulk", Shape.parse("@" + "#".repeat(31) + ("/" + "#".repeat(32)).repeat(31)));
        List<Ship> positions = Battleship.placement(board(128, 128, Touching.NONE, huge), FIRST)
                .positions(Fleet.of(), huge);

        assertThat(positions.size()).isEqualTo(4 * 97 * 97);
        assertThat(positions.get(97 * 97 - 1).vital()).contains(Cell.of(96, 96));
        assertThatThrownBy(() -> positions.remove(0)).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void anIllegalPartialFleetIsRefusedWithItsOwnReasons() {
        Fleet touching = partial.plus(ship("E2", "E2"));

        assertThat(Refusals.reasonsOf(() -> placement.complete(touching, 1)))
                .isEqualTo(placement.checkSoFar(touching))
                .isNotEmpty();
    }

    @Test
    void aLegalStartCanLeaveNoRoomForTheRest() {
        Placement tight = Battleship.placement(RuleSet.classic().withBoard(7, 7), FIRST);
        Fleet wasteful = Fleet.of(ship("B2", "E2"));

        assertThat(tight.checkSoFar(wasteful)).isEmpty();
        assertThatThrownBy(() -> tight.complete(wasteful, 1))
                .isInstanceOf(RuleViolationException.class)
                .hasMessageStartingWith("no fleet fits the 7x7 board with what is placed: ");
    }

    @Test
    void allThreeWaysToARandomFleetAgree() {
        Fleet fleet = Battleship.randomFleet(rules, FIRST, 7);

        assertThat(Battleship.fleets(rules, FIRST, FleetStyle.UNIFORM).draw(7)).isEqualTo(fleet);
        assertThat(placement.complete(Fleet.of(), 7)).isEqualTo(fleet);
        assertThat(placement.complete(fleet, 8)).isEqualTo(fleet);
    }

    @Test
    void eachPlayerGetsTheirOwnSide() {
        RuleSet handicap = rules.withSide(SECOND, Side.of(List.of(ShipClass.of(13))));

        assertThat(Battleship.randomFleet(handicap, FIRST, 1).ships()).hasSize(10);
        assertThatThrownBy(() -> Battleship.randomFleet(handicap, SECOND, 1)).hasMessageContaining("13-decker");
    }

    @Test
    void threadsThatShareASourceDrawWhatOneThreadDraws() {
        for (FleetStyle style : FleetStyle.values()) {
            FleetSource source = Battleship.fleets(rules, FIRST, style);

            assertThat(IntStream.range(0, 300).parallel().mapToObj(source::draw).toList())
                    .isEqualTo(IntStream.range(0, 300).mapToObj(source::draw).toList());
        }
    }
}
