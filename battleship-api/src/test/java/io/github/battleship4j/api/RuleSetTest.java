package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.api.Refusals.kindsOf;
import static io.github.battleship4j.api.Refusals.reasonsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleSetTest {
    private static final RuleSet CLASSIC = RuleSet.classic();
    private static final RuleSet PASSING = CLASSIC.withAfterHit(AfterHit.PASS);
    private static final ShipClass PLANE = ShipClass.of("plane", Shape.parse(".@./###"));

    @Test
    void aChangeMakesAnotherValue() {
        RuleSet changed = CLASSIC.withBoard(12, 7).withMines(3);
        assertThat(List.of(
                        changed.width(), changed.height(), changed.side(SECOND).mineCount()))
                .containsExactly(12, 7, 3);
        assertThat(changed).isNotEqualTo(CLASSIC);
        assertThat(changed.withMines(0).withBoard(10, 10)).isEqualTo(CLASSIC).hasSameHashCodeAs(CLASSIC);
    }

    @Test
    void everyRuleSurvivesAChangeOfAnother() {
        RuleSet rules = PASSING.withIslands(Cell.parse("B2"))
                .withLetters(Letters.CYRILLIC)
                .withSide(SECOND, Side.of(List.of(PLANE)).withMines(2))
                .withTouching(Touching.CORNERS)
                .withShotsPerTurn(3)
                .withReveal(Reveal.NAME_ON_HIT)
                .withTurnsLostToMine(2)
                .withRepeatedShot(RepeatedShot.WASTED)
                .withBoard(9, 4);
        assertThat(rules.islands()).containsExactly(Cell.parse("B2"));
        assertThat(rules.letters()).isEqualTo(Letters.CYRILLIC);
        assertThat(rules.side(FIRST)).isEqualTo(CLASSIC.side(FIRST));
        assertThat(rules.side(SECOND).mineCount()).isEqualTo(2);
        assertThat(rules.touching()).isEqualTo(Touching.CORNERS);
        assertThat(rules.shots(SECOND)).isEqualTo(Shots.of(3));
        assertThat(rules.reveal()).isEqualTo(Reveal.NAME_ON_HIT);
        assertThat(rules.turnsLostToMine()).isEqualTo(2);
        assertThat(rules.repeatedShot()).isEqualTo(RepeatedShot.WASTED);
    }

    @Test
    void aChangeForBothSidesKeepsWhatElseSetsThemApart() {
        RuleSet rules = CLASSIC.withSide(SECOND, Side.of(List.of(ShipClass.of(2))))
                .plusShips(PLANE)
                .withMines(1);
        assertThat(rules.side(FIRST).shipCount()).isEqualTo(11);
        assertThat(rules.side(SECOND))
                .isEqualTo(Side.of(List.of(ShipClass.of(2), PLANE)).withMines(1));
    }

    @Test
    void knowsItsCellsAndIslands() {
        RuleSet rules = CLASSIC.withBoard(6, 3).withIslands(Cell.parse("A3"), Cell.parse("F1"), Cell.parse("A3"));
        assertThat(rules.islands()).map(Cell::toString).containsExactly("F1", "A3");
        assertThat(Stream.of("F3", "G1", "A4", "C6", "A3").map(Cell::parse).filter(rules::contains))
                .map(Cell::toString)
                .containsExactly("F3", "A3");
        assertThat(rules.isIsland(Cell.parse("F1"))).isTrue();
        assertThat(rules.isIsland(Cell.parse("C1"))).isFalse();
    }

    @Test
    void rulesThatLeaveNoRoomAreStillRules() {
        assertThat(CLASSIC.withBoard(1, 1).side(FIRST).shipCount()).isEqualTo(10);
    }

    @Test
    void volleysContradictShootingAgain() {
        assertThat(kindsOf(() -> CLASSIC.withShotsPerTurn(2))).containsExactly(Kind.VOLLEY_NEEDS_PASS);
        assertThat(kindsOf(() -> CLASSIC.withShots(Shots.of(Shots.Kind.PER_SHIP))))
                .containsExactly(Kind.VOLLEY_NEEDS_PASS);
    }

    @Test
    void secretSinkingsContradictWhatWouldGiveThemAway() {
        RuleSet secret = PASSING.withReveal(Reveal.HIT_ONLY);
        assertThat(kindsOf(() -> secret.withShots(Shots.of(Shots.Kind.PER_SHIP))))
                .containsExactly(Kind.SHOT_PER_SHIP_NEEDS_SINKINGS);
        assertThat(reasonsOf(() -> secret.withSide(SECOND, Side.of(List.of(PLANE)))))
                .extracting(Violation::kind, Violation::name)
                .containsExactly(tuple(Kind.VITAL_CELL_NEEDS_SINKINGS, Optional.of("plane")));
    }

    @Test
    void namesDifferWithinASideInAnyCase() {
        assertThat(kindsOf(() -> CLASSIC.withShips(ShipClass.of("tug", 2), ShipClass.of("TUG", 3))))
                .containsExactly(Kind.DUPLICATE_NAME);
        assertThat(kindsOf(() -> CLASSIC.withAbilities(Ability.scan("x", Area.row()), Ability.strike("X", Area.row()))))
                .containsExactly(Kind.DUPLICATE_NAME);
    }

    @Test
    void neighboursShareASideAndAreWater() {
        RuleSet rules = CLASSIC.withBoard(6, 3).withIslands(Cell.parse("F1"));
        assertThat(rules.neighbours(Cell.parse("C2"))).hasToString("[C1, B2, D2, C3]");
        assertThat(rules.neighbours(Cell.parse("A1"))).hasToString("[B1, A2]");
        assertThat(rules.neighbours(Cell.parse("F2"))).hasToString("[E2, F3]");
        assertThat(rules.neighbours(Cell.parse("J9"))).isEmpty();
    }

    @Test
    void anIslandMustBeOnTheBoard() {
        assertThat(reasonsOf(() ->
                        CLASSIC.withIslands(Cell.parse("A1"), Cell.parse("J9")).withBoard(10, 8)))
                .extracting(Violation::kind, Violation::cells)
                .containsExactly(tuple(Kind.OFF_BOARD, List.of(Cell.parse("J9"))));
    }

    @Test
    void aBuilderTakesChangesInAnyOrder() {
        assertThat(CLASSIC.toBuilder().shotsPerTurn(3).afterHit(AfterHit.PASS).build())
                .isEqualTo(PASSING.withShotsPerTurn(3));
    }

    @Test
    void aBuilderGivesEveryReasonAtOnceAndEachOnce() {
        RuleSet.Builder rules = CLASSIC.toBuilder()
                .board(200, 5)
                .islands(List.of(Cell.parse("A6")))
                .ships(List.of(PLANE, ShipClass.of("plane", 2)))
                .shots(FIRST, Shots.of(Shots.Kind.PER_SHIP))
                .shots(SECOND, Shots.of(Shots.Kind.PER_SHIP))
                .reveal(Reveal.HIT_ONLY);
        assertThat(kindsOf(rules::build))
                .containsExactlyInAnyOrder(
                        Kind.OUT_OF_RANGE,
                        Kind.OFF_BOARD,
                        Kind.DUPLICATE_NAME,
                        Kind.VITAL_CELL_NEEDS_SINKINGS,
                        Kind.VOLLEY_NEEDS_PASS,
                        Kind.SHOT_PER_SHIP_NEEDS_SINKINGS);
        assertThat(reasonsOf(rules::build)).map(Violation::message).doesNotHaveDuplicates();
    }
}
