package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FleetTest {
    private static final Ship LONG = Ship.between(Cell.parse("A1"), Cell.parse("C1"));
    private static final Ship SHORT = Ship.of(Cell.parse("E5"));
    private static final Cell MINE = Cell.parse("H2");
    private static final Cell OTHER_MINE = Cell.parse("A9");

    @Test
    void growsWithoutChangingTheOriginal() {
        Fleet empty = Fleet.of();
        Fleet grown = empty.plus(LONG).plusMine(OTHER_MINE).plus(SHORT).plusMine(MINE);
        assertThat(grown.ships()).containsExactly(LONG, SHORT);
        assertThat(grown.mines()).containsExactly(MINE, OTHER_MINE);
        assertThat(empty.ships()).isEmpty();
    }

    @Test
    void findsAndRemovesAPieceByAnyOfItsCells() {
        Fleet fleet = Fleet.of(LONG, SHORT).plusMine(MINE);
        assertThat(fleet.shipAt(Cell.parse("B1"))).contains(LONG);
        assertThat(fleet.shipAt(MINE)).isEmpty();
        assertThat(fleet.minus(Cell.parse("B1"))).isEqualTo(Fleet.of(SHORT).plusMine(MINE));
        assertThat(fleet.minus(MINE)).isEqualTo(Fleet.of(LONG, SHORT));
        assertThat(fleet.minus(Cell.parse("J10"))).isEqualTo(fleet);
    }

    @Test
    void equalityIgnoresOrderAndNothingElse() {
        Fleet fleet = Fleet.of(LONG, SHORT);
        assertThat(fleet).isEqualTo(Fleet.of(SHORT, LONG)).hasSameHashCodeAs(Fleet.of(SHORT, LONG));
        assertThat(fleet)
                .isNotEqualTo(Fleet.of(LONG))
                .isNotEqualTo(fleet.plus(SHORT))
                .isNotEqualTo(fleet.plusMine(MINE))
                .isNotEqualTo(Fleet.of(LONG.withName("tug"), SHORT));
    }

    @Test
    void keepsAMineThatIsGivenTwiceForPlacementToRefuse() {
        assertThat(Fleet.of().plusMine(MINE).plusMine(MINE).mines()).containsExactly(MINE, MINE);
    }
}
