package io.github.battleship4j.placement;

import static io.github.battleship4j.api.FleetStyle.CLUSTERED;
import static io.github.battleship4j.api.FleetStyle.EDGES;
import static io.github.battleship4j.api.FleetStyle.UNIFORM;
import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FleetStyleTest {
    private static final RuleSet ROOMY = RuleSet.classic().withBoard(30, 20);

    private static List<Fleet> fleets(RuleSet rules, FleetStyle style) {
        return IntStream.range(0, 40)
                .mapToObj(Battleship.fleets(rules, FIRST, style)::draw)
                .toList();
    }

    private static List<Ship> large(Fleet fleet) {
        return fleet.ships().stream().filter(ship -> ship.size() > 1).toList();
    }

    private static boolean isOnEdge(Cell cell) {
        return cell.column() % (ROOMY.width() - 1) == 0 || cell.row() % (ROOMY.height() - 1) == 0;
    }

    private static int distance(Ship one, Ship other) {
        return one.cells().stream()
                .flatMap(own -> other.cells().stream()
                        .map(theirs ->
                                Math.max(Math.abs(own.column() - theirs.column()), Math.abs(own.row() - theirs.row()))))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static int groups(List<Ship> ships, int gap) {
        List<List<Ship>> groups = new ArrayList<>();
        for (Ship ship : ships) {
            Map<Boolean, List<List<Ship>>> isNear = groups.stream()
                    .collect(Collectors.partitioningBy(
                            group -> group.stream().anyMatch(other -> distance(ship, other) <= gap)));
            List<Ship> joined = new ArrayList<>(List.of(ship));
            isNear.getOrDefault(true, List.of()).forEach(joined::addAll);
            groups = new ArrayList<>(isNear.getOrDefault(false, List.of()));
            groups.add(joined);
        }
        return groups.size();
    }

    @Test
    void edgesPutsTheLargeShipsAlongTheEdgesAndScattersTheRest() {
        List<Fleet> fleets = fleets(ROOMY.withMines(4), EDGES);

        assertThat(fleets.stream().flatMap(fleet -> large(fleet).stream()).flatMap(ship -> ship.cells().stream()))
                .allMatch(FleetStyleTest::isOnEdge);
        assertThat(fleets.stream()
                        .flatMap(fleet -> fleet.ships().stream())
                        .filter(ship ->
                                ship.size() == 1 && isOnEdge(ship.cells().get(0))))
                .hasSizeLessThan(40);
        assertThat(fleets.stream().flatMap(fleet -> fleet.mines().stream()).filter(FleetStyleTest::isOnEdge))
                .hasSizeLessThan(40);
    }

    @Test
    void aShipTooWideToLieAlongAnEdgeReachesIt() {
        assertThat(fleets(ROOMY.withShips(Boards.shaped(Boards.PLANE, 3)), EDGES).stream()
                        .flatMap(fleet -> fleet.ships().stream()))
                .allMatch(ship -> ship.cells().stream().anyMatch(FleetStyleTest::isOnEdge));
    }

    @ParameterizedTest
    @CsvSource({"NONE, 2", "CORNERS, 2", "FREE, 1"})
    void clusteredPutsTheLargeShipsInOneOrTwoGroupsAndScattersTheRest(Touching touching, int gap) {
        RuleSet rules = ROOMY.withTouching(touching);

        assertThat(fleets(rules, CLUSTERED))
                .extracting(fleet -> groups(large(fleet), gap))
                .containsOnly(1, 2);
        assertThat(fleets(rules, CLUSTERED)).allMatch(fleet -> groups(fleet.ships(), gap) > 2);
        assertThat(fleets(rules, UNIFORM)).allMatch(fleet -> groups(large(fleet), gap) > 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLUSTERED", "EDGES", "FORTRESS", "MIXED"})
    void aBoardTooTightForAStyleStillGetsAFleet(FleetStyle style) {
        RuleSet rules = Boards.board(9, 11, Touching.NONE, Boards.straight(1, 30));
        FleetSource source = Battleship.fleets(rules, FIRST, style);

        assertThat(Battleship.placement(rules, FIRST).check(source.draw(1))).isEmpty();
        assertThat(source.isUniform()).isFalse();
    }

    /** Mines and single-deckers are one type of piece to the search, and must not be mixed up in a style. */
    @Test
    void whereAllShipsAreSingleDeckersTheyFollowTheStyleAndTheMinesDoNot() {
        List<Fleet> fleets = fleets(ROOMY.withShips(1, 1, 1).withMines(4), EDGES);

        assertThat(fleets.stream().flatMap(fleet -> fleet.ships().stream()))
                .allMatch(ship -> isOnEdge(ship.cells().get(0)));
        assertThat(fleets.stream().flatMap(fleet -> fleet.mines().stream()).filter(FleetStyleTest::isOnEdge))
                .hasSizeLessThan(40);
    }

    @ParameterizedTest
    @CsvSource({"NONE, 2", "CORNERS, 2", "FREE, 1"})
    void aFortressIsOneGroupAtTheEdgeWithTheRestScattered(Touching touching, int gap) {
        List<Fleet> fleets = fleets(ROOMY.withTouching(touching), FleetStyle.FORTRESS);

        assertThat(fleets).allMatch(fleet -> groups(large(fleet), gap) == 1 && groups(fleet.ships(), gap) > 2);
        assertThat(fleets)
                .allMatch(fleet -> large(fleet).stream()
                        .flatMap(ship -> ship.cells().stream())
                        .anyMatch(FleetStyleTest::isOnEdge));
    }

    @Test
    void classicFortressesAreTightAndDiffer() {
        List<Fleet> fleets = fleets(RuleSet.classic(), FleetStyle.FORTRESS);

        assertThat(fleets).allMatch(fleet -> cellsLeftByLargeShips(fleet) >= 58);
        assertThat(fleets.stream().map(FleetStyleTest::large).distinct()).hasSizeGreaterThan(30);
        for (String corner : List.of("A1", "J1", "A10", "J10")) {
            assertThat(fleets)
                    .anyMatch(fleet -> fleet.shipAt(Cell.parse(corner))
                            .filter(ship -> ship.size() > 1)
                            .isPresent());
            assertThat(fleets)
                    .anyMatch(fleet -> fleet.shipAt(Cell.parse(corner)).isEmpty());
        }
    }

    @Test
    void mixedDrawsFortressesAndLooseFleets() {
        assertThat(fleets(RuleSet.classic(), FleetStyle.MIXED))
                .extracting(FleetStyleTest::cellsLeftByLargeShips)
                .contains(60)
                .anyMatch(cells -> cells < 40);
    }

    private static int cellsLeftByLargeShips(Fleet fleet) {
        return Battleship.placement(RuleSet.classic(), FIRST)
                .minePositions(Fleet.of(large(fleet), List.of()))
                .size();
    }
}
