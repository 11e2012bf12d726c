package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.grid;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Refusals.reasonsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SheetTest {
    private static final Sheet SHEET = Battleship.newSheet(SMALL, FIRST, fleet(FLEET), FIRST);

    private static Sheet solo(RuleSet rules) {
        return Battleship.newSoloSheet(rules, FIRST);
    }

    private static ShotResult said(String cell, Outcome outcome) {
        return ShotResult.of(FIRST, cell(cell), outcome);
    }

    private static MoveResult answered(ShotResult... shots) {
        return MoveResult.of(
                Move.fire(FIRST, Stream.of(shots).map(ShotResult::cell).toList()), List.of(shots));
    }

    private static void assertRefused(Sheet sheet, MoveResult answered, Kind kind, String message) {
        assertThat(kindsOf(sheet.check(answered))).containsExactly(kind);
        assertThat(sheet.check(answered).get(0).message()).contains(message);
        assertThat(reasonsOf(() -> sheet.record(answered))).isEqualTo(sheet.check(answered));
    }

    @Test
    void takesTheOpponentsAnswersAndAnswersTheOpponentsShots() {
        Sheet sheet = SHEET.record(cell("D2"), Outcome.MISS).play(Move.fire(SECOND, cell("B4")));
        assertThat(outcomes(sheet.view())).containsExactly(Outcome.MISS, Outcome.SUNK);
        assertThat(sheet.view().turn()).isEqualTo(SECOND);
        assertThat(sheet).hasToString("Sheet[PlayerView[of player 1, 6x4, 2 moves, player 2 to move]]");
    }

    @Test
    void tracesASunkShipFromItsHits() {
        Sheet sheet = SHEET.record(cell("C3"), Outcome.HIT)
                .record(cell("A1"), Outcome.HIT)
                .record(cell("D3"), Outcome.SUNK);
        assertThat(grid(sheet.view(), SECOND)).isEqualTo("""
                x.....
                .::::.
                .:XX:.
                .::::.
                """);
    }

    @Test
    void tracesAnyShipThatIsOnePatchOfHitsWhenItSinks() {
        Sheet corner = solo(
                SMALL.withShips(ShipClass.of("corner", Shape.parse("#./##")), ShipClass.of("buoy", Shape.parse("@"))));
        Sheet sheet = corner.record(cell("A1"), Outcome.HIT)
                .record(cell("B2"), Outcome.HIT)
                .record(cell("B1"), Outcome.SUNK);
        assertThat(lastShot(sheet.view()).shipCells()).isEqualTo(cells("A1 B1 B2"));
    }

    @Test
    void anUndoneHitIsNoLongerPartOfAShipButTheOpponentsUndoneShotChangesNone() {
        Sheet undone = SHEET.record(cell("C3"), Outcome.HIT).undo().record(cell("D3"), Outcome.SUNK);
        assertThat(lastShot(undone.view()).shipCells()).isEqualTo(cells("D3"));

        Sheet sheet = SHEET.record(cell("A1"), Outcome.HIT)
                .record(cell("F4"), Outcome.MISS)
                .play(Move.fire(SECOND, cell("A1")))
                .undo()
                .undo();
        assertThat(lastShot(sheet.record(cell("A2"), Outcome.SUNK).view()).shipCells())
                .isEqualTo(cells("A1 A2"));
    }

    @Test
    void anUndoneWastedShotLeavesTheHitThatItRepeated() {
        Sheet sheet = solo(SMALL.withRepeatedShot(RepeatedShot.WASTED))
                .record(cell("A1"), Outcome.HIT)
                .record(cell("A1"), Outcome.MISS)
                .undo();
        assertThat(lastShot(sheet.record(cell("A2"), Outcome.SUNK).view()).shipCells())
                .isEqualTo(cells("A1 A2"));
    }

    @Test
    void worksOutWhichShotsAreWasted() {
        Sheet once = solo(SMALL.withRepeatedShot(RepeatedShot.WASTED)).record(cell("A1"), Outcome.MISS);
        assertThat(lastShot(once.view()).isWasted()).isFalse();
        assertThat(lastShot(once.record(cell("A1"), Outcome.MISS).view()).isWasted())
                .isTrue();
    }

    @Test
    void aNameIsTakenInAnyCaseAndCellsInAnyOrder() {
        Sheet sheet = solo(SMALL.withShips(ShipClass.of("Tug", 2), ShipClass.of(1))
                        .withReveal(Reveal.NAME_ON_HIT))
                .record(answered(said("A1", Outcome.HIT).withShipName("TUG")))
                .record(answered(said("B1", Outcome.SUNK).withShipName("tug").withShipCells(cells("B1 A1"))));
        assertThat(lastShot(sheet.undo().view()).shipName()).contains("Tug");
        assertThat(lastShot(sheet.view()).shipCells()).isEqualTo(cells("A1 B1"));
        assertThat(sheet.view().shipsAfloat(SECOND)).containsExactly(ShipClass.of(1));
    }

    @Test
    void aWinStrikesOffEveryShipThoughTheFleetIsNeverShown() {
        Sheet sheet = solo(SMALL.withShips(2).withReveal(Reveal.HIT_ONLY))
                .record(cell("A1"), Outcome.HIT)
                .record(cell("A2"), Outcome.HIT);
        assertThat(sheet.view().winner()).contains(FIRST);
        assertThat(sheet.view().sunkCount(SECOND)).isEqualTo(1);
        assertThat(sheet.view().shipsAfloat(SECOND)).isEmpty();
        assertThat(sheet.view().enemyFleet()).isEmpty();
    }

    @Test
    void eitherPlayersResignationNeedsNoAnswer() {
        assertThat(SHEET.play(Move.resign(SECOND)).view().winner()).contains(FIRST);
        assertThat(SHEET.play(Move.resign(FIRST)))
                .isEqualTo(SHEET.record(MoveResult.of(Move.resign(FIRST), List.of())));
    }

    @Test
    void sheetsWithDifferentAnswersDiffer() {
        assertThat(SHEET.record(cell("A1"), Outcome.HIT)).isNotEqualTo(SHEET.record(cell("A1"), Outcome.MISS));
        Sheet radar = solo(SMALL.withAbilities(Ability.scan("radar", Area.row())));
        Move scan = Move.use(FIRST, "radar", cell("A1"));
        assertThat(radar.record(MoveResult.ofScan(scan, 0))).isNotEqualTo(radar.record(MoveResult.ofScan(scan, 6)));
    }

    @Test
    void refusesAnIllegalFleetAnIllegalMoveAndAnUndoOfNothing() {
        assertThat(kindsOf(() -> Battleship.newSheet(SMALL, FIRST, fleet("A1-C1 F2-F3"), FIRST)))
                .containsExactly(Kind.SHIP_MISSING);
        assertThat(kindsOf(() -> SHEET.play(Move.fire(SECOND, cell("A1"))))).containsExactly(Kind.OUT_OF_TURN);
        assertRefused(SHEET, answered(said("G1", Outcome.MISS)), Kind.OFF_BOARD, "G1 is off the board");
        assertThat(kindsOf(SHEET::undo)).containsExactly(Kind.NOTHING_TO_UNDO);
    }

    @Test
    void refusesToAnswerForTheWrongSide() {
        assertThat(kindsOf(() -> SHEET.play(Move.fire(FIRST, cell("A1"))))).containsExactly(Kind.WRONG_PLAYER);
        MoveResult opponents =
                MoveResult.of(Move.fire(SECOND, cell("A1")), List.of(ShotResult.of(SECOND, cell("A1"), Outcome.MISS)));
        assertRefused(SHEET.record(cell("D2"), Outcome.MISS), opponents, Kind.WRONG_PLAYER, "play the move instead");
    }

    @Test
    void refusesAnswersThatAreNotAboutTheShots() {
        Move shot = Move.fire(FIRST, cell("A1"));
        assertRefused(SHEET, MoveResult.of(shot, List.of()), Kind.BAD_ANSWER, "1 in all, not 0");
        assertRefused(SHEET, MoveResult.ofScan(shot, 1), Kind.BAD_ANSWER, "one answer for each shot");
        assertRefused(SHEET, MoveResult.ofScan(Move.resign(FIRST), 1), Kind.BAD_ANSWER, "one answer for each shot");
        assertRefused(SHEET, MoveResult.of(shot, List.of(said("B1", Outcome.MISS))), Kind.BAD_ANSWER, "in their order");
        assertRefused(
                SHEET,
                MoveResult.of(shot, List.of(ShotResult.of(SECOND, cell("A1"), Outcome.MISS))),
                Kind.BAD_ANSWER,
                "in their order");
    }

    @Test
    void refusesAScanWithoutAPossibleNumber() {
        Sheet sheet =
                solo(SMALL.withAbilities(Ability.scan("radar", Area.row()))).record(cell("A1"), Outcome.MISS);
        Move scan = Move.use(FIRST, "radar", cell("A1"));
        for (MoveResult wrong :
                List.of(MoveResult.ofScan(scan, -1), MoveResult.ofScan(scan, 6), MoveResult.of(scan, List.of()))) {
            assertRefused(sheet, wrong, Kind.BAD_ANSWER, "from 0 to 5");
        }
    }

    @Test
    void refusesAnOutcomeThatTheRulesNeverGive() {
        assertRefused(SHEET, answered(said("A1", Outcome.MINE)), Kind.BAD_ANSWER, "the opponent has none");
        assertRefused(
                solo(SMALL.withReveal(Reveal.HIT_ONLY)),
                answered(said("A1", Outcome.SUNK)),
                Kind.BAD_ANSWER,
                "tell no sinking");
        Sheet shotBefore = solo(SMALL.withRepeatedShot(RepeatedShot.WASTED)).record(cell("A1"), Outcome.HIT);
        assertRefused(shotBefore, answered(said("A1", Outcome.HIT)), Kind.BAD_ANSWER, "A1 was shot before");
    }

    @Test
    void refusesANameThatIsMissingUnknownOrUncalledFor() {
        Sheet named = solo(SMALL.withReveal(Reveal.NAME_ON_HIT));
        ShotResult hit = said("A1", Outcome.HIT);
        assertRefused(named, answered(hit), Kind.BAD_ANSWER, "needs the name");
        assertRefused(named, answered(hit.withShipName("yacht")), Kind.BAD_ANSWER, "cannot be a yacht");
        assertRefused(SHEET, answered(hit.withShipName("2-decker")), Kind.BAD_ANSWER, "without a name");
    }

    @Test
    void refusesAShipsCellsThatAreUncalledForOrMisplaced() {
        ShotResult sunk = said("F1", Outcome.SUNK);
        assertRefused(
                SHEET,
                answered(said("F1", Outcome.HIT).withShipCells(cells("F1"))),
                Kind.BAD_ANSWER,
                "without a ship's cells");
        assertRefused(
                solo(SMALL.withTouching(Touching.FREE)),
                answered(sunk.withShipCells(cells("F1"))),
                Kind.BAD_ANSWER,
                "without a ship's cells");
        for (String misplaced : List.of("A1", "F1 G1", "E1 F1")) {
            assertRefused(
                    solo(SMALL.withIslands(cell("E1"))),
                    answered(sunk.withShipCells(cells(misplaced))),
                    Kind.BAD_ANSWER,
                    "all of them on the water");
        }
    }

    @Test
    void asksForAShipsCellsWhereTheHitsCannotTraceThem() {
        List<RuleSet> untraceable = List.of(
                SMALL.withTouching(Touching.FREE).withReveal(Reveal.OUTLINE_ON_SINKING),
                SMALL.plusShips(ShipClass.of("catamaran", Shape.parse("#.#"))),
                SMALL.plusShips(ShipClass.of("plane", Shape.parse("@#"))));
        for (RuleSet rules : untraceable) {
            assertRefused(
                    solo(rules),
                    answered(said("A1", Outcome.SUNK)),
                    Kind.BAD_ANSWER,
                    "needs the cells of the sunk ship");
        }
    }

    @Test
    void refusesAnOutlineThatDiffersFromTheHitsThatTraceIt() {
        MoveResult withAnUnhitDeck = answered(said("A1", Outcome.SUNK).withShipCells(cells("A1 B1")));
        assertThat(kindsOf(SHEET.check(withAnUnhitDeck))).containsExactly(Kind.IMPOSSIBLE_ANSWERS);
        assertThat(SHEET.record(cell("B1"), Outcome.HIT).check(withAnUnhitDeck)).isEmpty();
    }

    @Test
    void refusesASinkingOfAShapeThatTheOpponentHasNot() {
        Sheet bent = SHEET.record(cell("A1"), Outcome.HIT).record(cell("B2"), Outcome.HIT);
        assertRefused(bent, answered(said("B1", Outcome.SUNK)), Kind.IMPOSSIBLE_ANSWERS, "a ship of 3 decks");
        assertRefused(
                solo(SMALL.withReveal(Reveal.NAME_ON_SINKING)),
                answered(said("A1", Outcome.SUNK).withShipName("2-decker")),
                Kind.IMPOSSIBLE_ANSWERS,
                "a 2-decker of 1 deck in");
    }

    @Test
    void refusesAnswersAfterWhichTheGameCouldNotEnd() {
        RuleSet twoShots = SMALL.withBoard(2, 1)
                .withShips(1)
                .withTouching(Touching.FREE)
                .withAfterHit(AfterHit.PASS)
                .withShotsPerTurn(2);
        assertRefused(
                solo(twoShots),
                answered(said("A1", Outcome.SUNK), said("B1", Outcome.SUNK)),
                Kind.IMPOSSIBLE_ANSWERS,
                "more than the whole fleet");
        assertRefused(
                solo(twoShots),
                answered(said("A1", Outcome.MISS), said("B1", Outcome.MISS)),
                Kind.IMPOSSIBLE_ANSWERS,
                "a ship still afloat");
        assertThat(solo(twoShots).check(answered(said("A1", Outcome.MISS), said("B1", Outcome.SUNK))))
                .isEmpty();
    }

    @Test
    void reportsEveryBadAnswerOfAVolleyWithItsCell() {
        Sheet sheet = solo(SMALL.withAfterHit(AfterHit.PASS).withShotsPerTurn(3));
        assertThat(sheet.check(answered(said("A1", Outcome.MINE), said("C1", Outcome.MISS), said("E1", Outcome.MINE))))
                .map(Violation::cells)
                .containsExactly(cells("A1"), cells("E1"));
    }

    @Test
    void aClassCannotSinkMoreOftenThanTheOpponentHasIt() {
        Sheet sheet = Battleship.newSoloSheet(RuleSet.classic(), FIRST);
        for (Cell single : cells("A1 C1 E1 G1")) {
            sheet = sheet.record(single, Outcome.SUNK);
        }
        Sheet fourSunk = sheet;

        assertThat(kindsOf(() -> fourSunk.record(cell("I1"), Outcome.SUNK)))
                .containsExactly(Violation.Kind.IMPOSSIBLE_ANSWERS);
        assertThat(fourSunk.undo().record(cell("I1"), Outcome.SUNK).view().sunkCount(SECOND))
                .isEqualTo(4);
    }

    @Test
    void norCanANamedOne() {
        RuleSet rules = RuleSet.preset("milton-bradley");
        Sheet sheet = Battleship.newSoloSheet(rules, FIRST)
                .record(Notation.parseMoveResult("A1 sunk patrol boat", rules, FIRST));

        assertThat(kindsOf(sheet.check(Notation.parseMoveResult("C5 sunk patrol boat", rules, FIRST))))
                .containsExactly(Violation.Kind.IMPOSSIBLE_ANSWERS);
    }
}
