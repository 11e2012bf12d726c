package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static io.github.battleship4j.api.Refusals.reasonsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Violation.Kind;
import org.junit.jupiter.api.Test;

class ShipTest {
    private static Ship between(String end, String otherEnd) {
        return Ship.between(Cell.parse(end), Cell.parse(otherEnd));
    }

    @Test
    void aStraightShipIsGivenFromEitherEnd() {
        assertThat(between("B2", "D2").cells()).map(Cell::toString).containsExactly("B2", "C2", "D2");
        assertThat(between("D2", "B2")).isEqualTo(between("B2", "D2"));
        assertThat(between("B4", "B2").cells()).map(Cell::toString).containsExactly("B2", "B3", "B4");
        assertThat(between("C7", "C7")).isEqualTo(Ship.of(Cell.parse("C7")));
    }

    @Test
    void aDiagonalIsRefusedWithItsEnds() {
        Violation reason = reasonsOf(() -> between("A1", "C3")).get(0);
        assertThat(reason.kind()).isEqualTo(Kind.WRONG_SHAPE);
        assertThat(reason.cells()).map(Cell::toString).containsExactly("A1", "C3");
    }

    @Test
    void cellsAreASetInAnyOrder() {
        assertThat(Ship.of(Cell.parse("B1"), Cell.parse("A1"), Cell.parse("B1")))
                .isEqualTo(between("A1", "B1"));
    }

    @Test
    void aShapeIsLaidByTheCornerOfItsBox() {
        Shape shape = Shape.parse(".@/##");
        Ship ship = Ship.of(shape, Cell.parse("C5"));
        assertThat(ship.cells()).map(Cell::toString).containsExactly("D5", "C6", "D6");
        assertThat(ship.vital()).contains(Cell.parse("D5"));
        assertThat(ship.shape()).isEqualTo(shape);
    }

    @Test
    void theVitalCellIsOneOfItsOwn() {
        assertThat(between("A1", "B1").withVital(Cell.parse("B1")).shape()).hasToString("#@");
        assertThat(kindsOf(() -> between("A1", "B1").withVital(Cell.parse("C1"))))
                .containsExactly(Kind.WRONG_SHAPE);
    }

    @Test
    void printsItsPlace() {
        assertThat(between("D1", "A1").format(Letters.CYRILLIC)).isEqualTo("А1-Г1");
        assertThat(between("D5", "D5")).hasToString("D5");
        assertThat(Ship.of(Shape.parse("#.#"), Cell.parse("A1"))).hasToString("A1+C1");
        assertThat(Ship.of(Shape.parse("@./##"), Cell.parse("A1")).withName("tug"))
                .hasToString("tug A1+A2+B2@A1");
    }

    @Test
    void hasAtLeastOneCellAndFitsTheLargestBoard() {
        assertThat(between("A1", "A128").size()).isEqualTo(128);
        assertThat(kindsOf(Ship::of)).containsExactly(Kind.OUT_OF_RANGE);
        assertThat(kindsOf(() -> between("A1", "A129"))).containsExactly(Kind.OUT_OF_RANGE);
        assertThat(kindsOf(() -> Ship.of(Cell.of(0, 0), Cell.of(128, 0)))).containsExactly(Kind.OUT_OF_RANGE);
        assertThat(kindsOf(() -> Ship.of(Cell.of(0, 0), Cell.of(0, 128)))).containsExactly(Kind.OUT_OF_RANGE);
    }
}
