package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FleetCheckTest {
    private static final RuleSet RULES = RuleSet.classic().withBoard(7, 5).withShips(3, 2, 1);
    private static final Shape HOOK = Shape.parse("#./#./##");

    private static FleetCheck check(RuleSet rules, String fleet) {
        return FleetCheck.of(rules, FIRST, fleet(fleet));
    }

    private static void assertOnlyFault(List<Violation> faults, Kind kind, String cells, String... messageParts) {
        assertThat(faults).extracting(Violation::kind, Violation::cells).containsExactly(tuple(kind, cells(cells)));
        assertThat(faults.get(0).message()).contains(messageParts);
    }

    private static void assertFaultSoFar(RuleSet rules, String fleet, Kind kind, String cells, String... messageParts) {
        assertOnlyFault(check(rules, fleet).violationsSoFar(), kind, cells, messageParts);
    }

    @Test
    void shipsMayLieOnTheEdgeInCornersAndNextToAnIsland() {
        assertThat(check(RULES.withIslands(cell("D1")), "A1-C1 G4-G5 A5").violations())
                .isEmpty();
    }

    @Test
    void aShipAtARowsEndDoesNotTouchTheNextRow() {
        assertThat(check(RuleSet.classic(), "J7 A8").violationsSoFar()).isEmpty();
        assertThat(check(RULES, "G1-G3 A2-A3").violationsSoFar()).isEmpty();
    }

    @Test
    void offTheBoard() {
        assertFaultSoFar(RULES, "F1-H1", Kind.OFF_BOARD, "H1", "F1-H1", "ends at G5");
        assertFaultSoFar(RULES, "A5-A7", Kind.OFF_BOARD, "A6 A7", "A5-A7");
        assertFaultSoFar(RULES.withMines(1), "*H1", Kind.OFF_BOARD, "H1", "the mine H1");
    }

    @Test
    void onAnIsland() {
        assertFaultSoFar(RULES.withIslands(cell("B1")), "A1-C1", Kind.ON_ISLAND, "B1", "the island at B1");
    }

    @ParameterizedTest
    @EnumSource
    void overlapIsNeverAllowed(Touching touching) {
        assertFaultSoFar(
                RULES.withTouching(touching), "A1-C1 B1-B2", Kind.OVERLAP, "B1", "B1-B2 overlaps the ship A1-C1");
        assertFaultSoFar(RULES.withTouching(touching).withMines(2), "*D4 *D4", Kind.OVERLAP, "D4", "the mine D4");
    }

    @Test
    void touchingDependsOnTheRule() {
        String atACorner = "A1-C1 D2";
        String sideBySide = "A1-C1 D1";
        assertFaultSoFar(RULES, atACorner, Kind.TOUCHING, "C1 D2", "D2 touches the ship A1-C1", "at the corners too");
        assertThat(check(RULES.withTouching(Touching.CORNERS), atACorner).violationsSoFar())
                .isEmpty();
        assertFaultSoFar(
                RULES.withTouching(Touching.CORNERS), sideBySide, Kind.TOUCHING, "C1 D1", "only their corners");
        assertThat(check(RULES.withTouching(Touching.FREE), sideBySide).violationsSoFar())
                .isEmpty();
    }

    @Test
    void minesKeepTheirDistanceFromShipsAndFromEachOther() {
        assertFaultSoFar(RULES.withMines(2), "A1 *B2", Kind.TOUCHING, "A1 B2", "the mine B2 touches the ship A1");
        assertFaultSoFar(RULES.withMines(2), "*A1 *B2", Kind.TOUCHING, "A1 B2", "the mine B2 touches the mine A1");
    }

    @Test
    void aWrongShape() {
        assertFaultSoFar(RULES, "A1+B1+B2", Kind.WRONG_SHAPE, "A1 B1 B2", "3-decker, 2-decker, 1-decker");
        assertFaultSoFar(RULES, "3-decker=A1-B1", Kind.WRONG_SHAPE, "A1 B1", "straight and 3 long");
        assertFaultSoFar(RULES, "A1-B1@A1", Kind.WRONG_SHAPE, "A1 B1", "the shape of no class");
    }

    @Test
    void aShapeMayTurnAndMayBeMirroredOnlyIfItsClassSaysSo() {
        ShipClass hook = ShipClass.of("hook", HOOK);
        assertThat(check(RULES.withShips(hook), "A1+B1+C1+A2").violations()).isEmpty();
        assertFaultSoFar(RULES.withShips(hook), "hook=B1+B2+A3+B3", Kind.WRONG_SHAPE, "B1 B2 A3 B3", "#./#./##");
        assertThat(check(RULES.withShips(hook.withMirrorable(true)), "B1+B2+A3+B3")
                        .violations())
                .isEmpty();
    }

    @Test
    void theOrderOfUnnamedShipsDoesNotDecideWhetherTheyAreLegal() {
        RuleSet rules = RULES.withShips(ShipClass.of("either", HOOK).withMirrorable(true), ShipClass.of("fixed", HOOK));
        String left = "A1+A2+A3+B3";
        String right = "E1+E2+D3+E3";
        for (String ships : List.of(left + " " + right, right + " " + left)) {
            assertThat(check(rules, ships).violations()).isEmpty();
            assertThat(check(rules, ships).resolved().ships())
                    .containsExactly(ship("either=" + right), ship("fixed=" + left));
        }
        assertThat(kindsOf(check(rules, "B1+B2+A3+B3 " + right).violationsSoFar()))
                .containsExactly(Kind.SHIP_EXTRA);
    }

    @Test
    void anotherShipMayLieInTheGapOfASplitOne() {
        RuleSet rules = RULES.withShips(ShipClass.of("catamaran", Shape.parse("#...#")), ShipClass.of(1));
        assertThat(check(rules, "A1+E1 C1").violations()).isEmpty();
    }

    @Test
    void anUnknownName() {
        assertFaultSoFar(RULES, "yacht=A1", Kind.UNKNOWN_SHIP, "A1", "yacht", "3-decker, 2-decker, 1-decker");
    }

    @Test
    void aVitalCellIsFilledInUnlessTheShapeLeavesAChoice() {
        RuleSet rules =
                RULES.withShips(ShipClass.of("kite", Shape.parse(".@./###")), ShipClass.of("dart", Shape.parse("@#")));
        assertThat(check(rules, "A1+A2+B2+A3 E1-F1@F1").resolved())
                .isEqualTo(fleet("kite=A1+A2+B2+A3@B2 dart=E1-F1@F1"));
        assertFaultSoFar(rules, "E1-F1", Kind.VITAL_CELL_UNCLEAR, "E1 F1", "E1-F1@E1");
    }

    @Test
    void aShipMissingOrOneTooMany() {
        List<Violation> missing = check(RULES, "A1-C1 A5").violations();
        assertOnlyFault(missing, Kind.SHIP_MISSING, "", "0 of 1", "2-decker");
        assertThat(missing.get(0).name()).contains("2-decker");
        assertFaultSoFar(RULES, "A1 C1", Kind.SHIP_EXTRA, "C1", "one 1-decker too many");
    }

    @Test
    void aMineMissingOrOneTooMany() {
        RuleSet rules = RULES.withShips(1).withMines(1);
        assertOnlyFault(check(rules, "A1").violations(), Kind.MINE_MISSING, "", "0 of 1 mine;");
        assertOnlyFault(check(rules, "A1 *C1 *E1").violations(), Kind.MINE_EXTRA, "C1 E1", "2 mines", "remove 1");
    }

    @Test
    void aPartialFleetKnowsWhatIsLeft() {
        FleetCheck partial = check(RULES.withShips(2, 2, 2, 1).withMines(2), "A1-B1 A5 *G5");
        assertThat(partial.violationsSoFar()).isEmpty();
        assertThat(partial.shipsLeft()).containsExactly(ShipClass.of(2).withCount(2));
        assertThat(partial.minesLeft()).isEqualTo(1);
        assertThat(partial.isComplete()).isFalse();
    }

    @Test
    void namedShipsTakeTheirClassFirstAndTheRestInTheOrderListed() {
        RuleSet rules = RULES.withShips(ShipClass.of("tug", 2), ShipClass.of("yacht", 2), ShipClass.of("ferry", 2));
        assertThat(check(rules, "A5-B5 A3-B3 TUG=A1-B1").resolved().ships())
                .containsExactly(ship("tug=A1-B1"), ship("yacht=A5-B5"), ship("ferry=A3-B3"));
    }

    @Test
    void aStoredFleetIsSortedByClassThenPlaceAndPlainShipsHaveNoName() {
        assertThat(check(RULES.withShips(2, 1, 1), "A3 1-decker=G1 D5-E5")
                        .resolved()
                        .ships())
                .containsExactly(ship("D5-E5"), ship("G1"), ship("A3"));
    }

    @Test
    void everyReasonComesAtOnceInTheAgreedLetters() {
        List<Violation> faults =
                check(RULES.withLetters(Letters.CYRILLIC), "F1-H1 B3 C4").violations();
        assertThat(kindsOf(faults))
                .containsExactlyInAnyOrder(Kind.OFF_BOARD, Kind.TOUCHING, Kind.SHIP_EXTRA, Kind.SHIP_MISSING);
        assertThat(faults)
                .map(Violation::message)
                .doesNotHaveDuplicates()
                .noneMatch(message -> message.matches(".*[A-Z][0-9].*"));
    }

    @Test
    void shipsThatNoClassTakesAreKeptAsGivenAfterTheRest() {
        assertThat(check(RULES, "yacht=A1 C1+D1+D2 G1 G3").resolved().ships())
                .containsExactly(ship("G1"), ship("yacht=A1"), ship("C1+D1+D2"), ship("G3"));
    }

    @Test
    void aPlainShipKeepsItsNameWhileAnEarlierClassWouldTakeIt() {
        RuleSet rules = RULES.withShips(ShipClass.of("tug", 2), ShipClass.of(2).withCount(2));
        assertThat(check(rules, "2-decker=A1-B1").resolved()).isEqualTo(fleet("2-decker=A1-B1"));
        assertThat(check(rules, "2-decker=A1-B1 tug=A3-B3").resolved()).isEqualTo(fleet("A1-B1 tug=A3-B3"));
    }

    @Test
    void aMessageListsAtMostEightClasses() {
        RuleSet eight = RULES.withShips(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(check(eight, "yacht=A1").violationsSoFar().get(0).message()).endsWith("7-decker, 8-decker");
        assertThat(check(eight.plusShips(ShipClass.of(9)), "yacht=A1")
                        .violationsSoFar()
                        .get(0)
                        .message())
                .endsWith("8-decker and more");
    }

    @Test
    void aMessageSpellsOutNoLargeShape() {
        ShipClass raft = ShipClass.of("raft", Shape.parse("########/".repeat(4)));
        ShipClass hulk = ShipClass.of("hulk", Shape.parse("########/".repeat(4) + "#"));
        RuleSet rules = RULES.withShips(raft, hulk);
        assertFaultSoFar(rules, "raft=A1", Kind.WRONG_SHAPE, "A1", "drawn ########/");
        assertFaultSoFar(rules, "hulk=A1", Kind.WRONG_SHAPE, "A1", "of another shape");

        String twelve = "A1+B1+C1+D1+E1+F1+A2+B2+C2+D2+E2+F2";
        assertThat(check(rules, twelve).violationsSoFar().get(0).message()).contains(twelve);
        assertThat(check(rules, twelve + "+A3").violationsSoFar().get(0).message())
                .contains("that starts at A1");
    }

    @Test
    void aPlainShipPassesOverAClassThatWouldLeaveItsVitalCellUnclear() {
        RuleSet rules = Notation.parseRules("ships: sloop @#, 2");
        FleetCheck check = FleetCheck.of(rules, FIRST, fleet("A1-B1"));

        assertThat(check.violationsSoFar()).isEmpty();
        assertThat(check.shipsLeft()).map(ShipClass::name).containsExactly("sloop");
    }
}
