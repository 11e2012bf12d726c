package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Placing ships that may lie diagonally or bent, or must keep from the frame. */
class LieAndEdgeTest {
    private static List<Violation> faults(RuleSet rules, String fleet) {
        return Battleship.placement(rules, FIRST).checkSoFar(fleet(fleet));
    }

    @Test
    void diagonalShipsCrossOnlyWhereShipsMayTouch() {
        RuleSet rules = board(4, 4, Touching.FREE, straight(2, 2)).withShipsLie(ShipsLie.DIAGONAL);

        assertThat(faults(rules, "A1+B2 B1+A2")).isEmpty();
        assertThat(kindsOf(faults(rules.withTouching(Touching.CORNERS), "A1+B2 B1+A2")))
                .containsExactly(Violation.Kind.TOUCHING);
        assertThat(kindsOf(faults(rules.withShipsLie(ShipsLie.BENT), "A1+B2")))
                .containsExactly(Violation.Kind.WRONG_SHAPE);
    }

    @Test
    void aBentShipLeavesADrawnClassToTheShipThatNeedsIt() {
        RuleSet rules = board(6, 6, Touching.NONE, straight(3, 1), ShipClass.of("hook", Shape.parse("#./##")))
                .withShipsLie(ShipsLie.BENT);

        assertThat(FleetCheck.of(rules, FIRST, fleet("A1+A2+B2 A5-C5")).resolved())
                .isEqualTo(fleet("A5-C5 hook=A1+A2+B2"));
        assertThat(faults(rules, "3-decker=A1+B2+C3").get(0).message()).contains("any 3 cells joined by their sides");
    }

    @Test
    void theEdgeRuleBindsShipsAndNotMines() {
        RuleSet endOn = RuleSet.classic().withEdge(Edge.END_ON).withMines(1);

        assertThat(faults(endOn, "C1-C3 J5 *A10")).isEmpty();
        assertThat(kindsOf(faults(endOn, "C1-D1"))).containsExactly(Violation.Kind.ON_EDGE);
        assertThat(kindsOf(faults(endOn, "A1"))).containsExactly(Violation.Kind.ON_EDGE);
        assertThat(faults(endOn.withEdge(Edge.NONE), "C1-C3 *A10"))
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.kind()).isEqualTo(Violation.Kind.ON_EDGE);
                    assertThat(fault.cells()).isEqualTo(cells("C1"));
                });
    }

    /** With their margins four squares fill the board exactly, and a straight ship is larger than a square. */
    @Test
    void shipsThatFitOnlyWhenCurledUpAreNotRuledOut() {
        RuleSet rules = board(5, 5, Touching.NONE, straight(4, 4)).withShipsLie(ShipsLie.BENT);

        assertThat(Battleship.randomFleet(rules, FIRST, 1))
                .isEqualTo(fleet("A1+B1+A2+B2 D1+E1+D2+E2 A4+B4+A5+B5 D4+E4+D5+E5"));
        assertThat(kindsOf(() -> Battleship.randomFleet(rules.withMines(1), FIRST, 1)))
                .containsExactly(Violation.Kind.NO_FLEET_FITS);
    }

    @Test
    void allPositionsOfTheLongestBentShipAreThereOnTheLargestBoard() {
        RuleSet rules = board(128, 128, Touching.NONE, straight(8, 1)).withShipsLie(ShipsLie.BENT);
        List<Shape> shapes = rules.orientations(ShipClass.of(8));

        List<Ship> positions = Battleship.placement(rules, FIRST).positions(Fleet.of(), ShipClass.of(8));

        assertThat(positions.size())
                .isEqualTo(shapes.stream()
                        .mapToInt(shape -> (129 - shape.width()) * (129 - shape.height()))
                        .sum());
        assertThat(positions.get(positions.size() - 1).shape()).isEqualTo(shapes.get(2724));
    }

    @ParameterizedTest
    @EnumSource
    void longBentShipsAreDrawnInEveryStyle(FleetStyle style) {
        RuleSet rules = board(12, 12, Touching.NONE, straight(8, 2), straight(7, 1), straight(2, 2))
                .withShipsLie(ShipsLie.BENT)
                .withEdge(Edge.END_ON);
        FleetSource source = Battleship.fleets(rules, FIRST, style);

        assertThat(source.isUniform()).isEqualTo(style == FleetStyle.UNIFORM);
        assertThat(Battleship.placement(rules, FIRST).check(source.draw(1))).isEmpty();
    }

    @Test
    void theEdgeOfAStyleIsTheOutermostRingThatShipsMayUse() {
        RuleSet rules = board(10, 10, Touching.NONE, straight(3, 2)).withEdge(Edge.NONE);

        assertThat(Battleship.fleets(rules, FIRST, FleetStyle.EDGES).draw(1).ships())
                .flatExtracting(Ship::cells)
                .allMatch(cell -> cell.column() % 7 == 1 || cell.row() % 7 == 1);
    }
}
