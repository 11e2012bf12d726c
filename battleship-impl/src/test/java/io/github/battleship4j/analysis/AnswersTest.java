package io.github.battleship4j.analysis;

import static io.github.battleship4j.analysis.Positions.solo;
import static io.github.battleship4j.analysis.Positions.told;
import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.testing.Typed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each type of answer tells, on boards of one row whose layouts can be counted on the fingers. */
class AnswersTest {
    private static RuleSet row(int width, int... ships) {
        return RuleSet.classic().withBoard(width, 1).withShips(ships).withTouching(Touching.FREE);
    }

    private static double chance(PlayerView view, String cell) {
        return Analysis.odds(view).chance(Cell.parse(cell));
    }

    @Test
    void aMissRulesOutTheShipsThatCrossIt() {
        assertThat(Analysis.count(row(5, 2), SECOND)).isEqualTo(4);
        assertThat(Analysis.count(told(row(5, 2), "B1 miss"))).isEqualTo(2);
    }

    @Test
    void aHitAlsoSaysThatTheShipIsAfloat() {
        PlayerView view = told(row(4, 2, 1), "A1 hit");
        assertThat(chance(view, "A1")).isEqualTo(1);
        assertThat(chance(view, "B1")).isEqualTo(1);
        assertThat(chance(told(row(4, 2, 1).withReveal(Reveal.HIT_ONLY), "A1 hit"), "B1"))
                .isEqualTo(0.75);
    }

    @Test
    void theOrderOfShotsTellsWhichShipSank() {
        RuleSet rules = row(6, 2, 2);
        assertThat(Analysis.count(told(rules, "C1 hit, B1 sunk, D1 hit"))).isEqualTo(1);
        assertThat(Analysis.count(told(rules, "C1 hit, D1 hit, B1 sunk"))).isEqualTo(1);
        assertThat(Analysis.count(told(rules, "B1 sunk, C1 hit, D1 hit"))).isZero();
    }

    @Test
    void anOutlineSettlesWhatASinkingLeavesOpen() {
        String fleet = "B1-C1 D1-E1";
        String shots = "B1 D1 C1";
        assertThat(Analysis.count(solo(row(5, 2, 2), fleet, shots).viewFor(FIRST)))
                .isEqualTo(2);
        RuleSet outlined = row(5, 2, 2).withReveal(Reveal.OUTLINE_ON_SINKING);
        assertThat(Analysis.count(solo(outlined, fleet, shots).viewFor(FIRST))).isEqualTo(1);
    }

    @Test
    void namesDoNotMultiplyLayoutsButTellShipsApart() {
        RuleSet rules = row(6, 2)
                .withShips(ShipClass.of("tug", 2), ShipClass.of("sloop", 2))
                .withReveal(Reveal.NAME_ON_HIT);
        assertThat(Analysis.count(rules, SECOND)).isEqualTo(Analysis.count(row(6, 2, 2), SECOND));
        assertThat(Analysis.count(told(rules, "A1 hit tug"))).isEqualTo(3);
        assertThat(Analysis.count(told(rules, "A1 hit tug, D1 hit sloop"))).isEqualTo(2);
        assertThat(Analysis.count(told(rules, "A1 hit tug, D1 hit tug"))).isZero();
    }

    @Test
    void aNamedClassOfSeveralShipsStaysApartFromItsTwins() {
        RuleSet rules = row(6, 2)
                .withShips(ShipClass.of("tug", 2).withCount(2), ShipClass.of("sloop", 2))
                .withReveal(Reveal.NAME_ON_HIT);
        assertThat(Analysis.count(rules, SECOND)).isEqualTo(1);
        assertThat(Analysis.count(told(rules, "A1 hit tug"))).isEqualTo(2);
        assertThat(Analysis.count(told(rules, "A1 hit sloop"))).isEqualTo(1);
    }

    @Test
    void aVitalCellIsWhereTheShipSank() {
        RuleSet rules = row(5, 1).withShips(ShipClass.of("dart", Shape.parse("@##")));
        assertThat(Analysis.count(rules, SECOND)).isEqualTo(6);
        assertThat(Analysis.count(told(rules, "C1 hit"))).isEqualTo(4);
        assertThat(Analysis.count(told(rules, "C1 sunk"))).isEqualTo(2);
    }

    @Test
    void aMineKeepsShipsAwayAndIsNoShip() {
        PlayerView view = told(row(6, 2).withTouching(Touching.NONE).withMines(1), "B1 mine");
        assertThat(Analysis.count(view)).isEqualTo(2);
        assertThat(chance(view, "B1")).isZero();
        assertThat(chance(view, "E1")).isEqualTo(1);
    }

    @Test
    void aScanCountsTheDecksThatWereUnhitAtItsTime() {
        RuleSet rules = row(7, 3).withAbilities(Ability.scan("radar", Area.box(3, 1)));
        Move scan = Move.use(FIRST, "radar", Cell.parse("B1"));
        Game start = Battleship.newSoloGame(rules, FIRST, Typed.fleet("B1-D1"));
        Game scanFirst = start.play(scan).fire(FIRST, Cell.parse("C1"));
        Game shotFirst = start.fire(FIRST, Cell.parse("C1")).play(scan);
        for (Game game : List.of(scanFirst, shotFirst)) {
            assertThat(Analysis.count(game.viewFor(FIRST))).isEqualTo(1);
            assertThat(chance(game.viewFor(FIRST), "D1")).isEqualTo(1);
        }
    }

    @Test
    void aNearMissAsksForADeckBesideItAndAPlainOneForbidsIt() {
        RuleSet rules = row(7, 2).withNearMiss(NearMiss.TOLD);
        assertThat(Analysis.count(solo(rules, "E1-F1", "D1").viewFor(FIRST))).isEqualTo(2);
        assertThat(Analysis.count(solo(rules, "F1-G1", "C1").viewFor(FIRST))).isEqualTo(2);
        RuleSet counted = row(7, 2, 1).withNearMiss(NearMiss.COUNTED);
        assertThat(chance(solo(counted, "E1-F1 C1", "D1").viewFor(FIRST), "C1")).isEqualTo(1);
    }

    @Test
    void totalsAreReadAcrossVolleys() {
        RuleSet rules =
                row(6, 2).withAfterHit(AfterHit.PASS).withShotsPerTurn(2).withVolleyAnswer(VolleyAnswer.TOTALS);
        Game one =
                Battleship.newSoloGame(rules, FIRST, Typed.fleet("A1-B1")).play(Move.fire(FIRST, Typed.cells("A1 E1")));
        assertThat(chance(one.viewFor(FIRST), "A1")).isEqualTo(1.0 / 3);
        Game two = one.play(Move.fire(FIRST, Typed.cells("D1 F1")));
        assertThat(chance(two.viewFor(FIRST), "A1")).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"DETECT, 4", "SCAN, 2", "REVEAL, 1", "RANGE, 2"})
    void eachWayToLookTellsItsOwnAmount(Ability.Kind kind, int layouts) {
        RuleSet rules = row(9, 2).withAbilities(Ability.of("eye", kind, Area.box(3, 1)));
        Game game = Battleship.newSoloGame(rules, FIRST, Typed.fleet("F1-G1"))
                .play(Move.use(FIRST, "eye", Cell.parse("E1")));
        assertThat(Analysis.count(game.viewFor(FIRST))).isEqualTo(layouts);
    }

    @Test
    void shipsLieAsTheRulesLetThem() {
        RuleSet rules = RuleSet.classic().withBoard(3, 3).withShips(3);
        assertThat(Analysis.count(rules.withShipsLie(ShipsLie.DIAGONAL), SECOND))
                .isEqualTo(6 + 2);
        assertThat(Analysis.count(rules.withShipsLie(ShipsLie.BENT), SECOND)).isEqualTo(6 + 16);
        assertThat(Analysis.count(rules.withShips(2).withEdge(Edge.END_ON), SECOND))
                .isEqualTo(4);
    }

    @Test
    void aWastedShotIsNoMiss() {
        RuleSet rules = row(5, 2).withRepeatedShot(RepeatedShot.WASTED);
        assertThat(Analysis.count(solo(rules, "B1-C1", "B1 B1").viewFor(FIRST))).isEqualTo(2);
    }

    @Test
    void islandsHoldNothingAndEachSideHasItsOwnCount() {
        RuleSet rules = row(6, 2).withIslands(Cell.parse("C1")).withSide(SECOND, Side.of(List.of(ShipClass.of(3))));
        assertThat(Analysis.count(rules, FIRST)).isEqualTo(3);
        assertThat(Analysis.count(rules, SECOND)).isEqualTo(1);
        assertThat(Analysis.odds(rules, FIRST).chance(Cell.parse("C1"))).isZero();
    }

    @Test
    void theFleetShownAtTheEndIsNotLookedAt() {
        PlayerView resigned = solo(row(5, 2), "D1-E1", "A1").resign(FIRST).viewFor(FIRST);
        assertThat(resigned.enemyFleet()).isPresent();
        assertThat(Analysis.count(resigned)).isEqualTo(3);
    }
}
