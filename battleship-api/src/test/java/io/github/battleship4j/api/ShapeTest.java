package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
    private static final Shape L = Shape.parse("#./#./#@");

    @Test
    void readsADrawing() {
        assertThat(L.cells()).map(Cell::toString).containsExactly("A1", "A2", "A3", "B3");
        assertThat(L.vital()).contains(Cell.parse("B3"));
        assertThat(List.of(L.width(), L.height(), L.size())).containsExactly(2, 3, 4);
        assertThat(L).hasToString("#./#./#@");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#\n#\n#@", "# .\r\n# .\r\n# @\r\n", "..../.#../.#../.#@./....", "  #./#./#@ "})
    void lineBreaksSpacesAndMarginsMakeNoDifference(String drawing) {
        assertThat(Shape.parse(drawing)).isEqualTo(L);
    }

    @Test
    void theVitalCellTurnsWithTheShape() {
        assertThat(L.rotated()).hasToString("###/@..");
        assertThat(L.mirrored()).hasToString(".#/.#/@#");
    }

    @ParameterizedTest
    @CsvSource({"#, true", "###, true", "#/#, true", "@##, true", "#.#, false", "##/##, false", "#./.#, false"})
    void aStraightShapeIsOneUnbrokenLine(String drawing, boolean straight) {
        assertThat(Shape.parse(drawing).isStraight()).isEqualTo(straight);
    }

    @ParameterizedTest
    @CsvSource({"'', at least one #", "../.., at least one #", "#x#, is drawn with", "@#@, at most one @"})
    void saysWhatIsWrongWithADrawing(String drawing, String problem) {
        assertThatThrownBy(() -> Shape.parse(drawing))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void takesShapesUpToTheLimitsAndNoLarger() {
        String fullRows = ("#".repeat(Limits.BOARD_SIDE) + "/").repeat(Limits.SHAPE_CELLS / Limits.BOARD_SIDE);
        assertThat(Shape.parse(fullRows).size()).isEqualTo(Limits.SHAPE_CELLS);
        assertThat(Shape.parse("#/".repeat(Limits.BOARD_SIDE)).height()).isEqualTo(Limits.BOARD_SIDE);
        for (String drawing : List.of(fullRows + "#", fullRows + "###", "#".repeat(129), "#/".repeat(129))) {
            assertThatThrownBy(() -> Shape.parse(drawing))
                    .isInstanceOf(NotationException.class)
                    .hasMessageContaining("at most 1024");
        }
        assertThat(kindsOf(() -> Shape.line(0))).containsExactly(Kind.OUT_OF_RANGE);
        assertThat(kindsOf(() -> Shape.line(129))).containsExactly(Kind.OUT_OF_RANGE);
    }

    @Property(seed = "1", tries = 200)
    void turnsAndMirrorsUndoThemselves(
            @ForAll @IntRange(min = 1, max = 4095) int decks, @ForAll @IntRange(max = 11) int vital) {
        StringBuilder drawing = new StringBuilder();
        for (int at = 0; at < 12; at++) {
            char deck = at == vital ? '@' : '#';
            drawing.append((decks >> at & 1) == 1 ? deck : '.').append(at % 4 == 3 ? "/" : "");
        }
        Shape shape = Shape.parse(drawing.toString());
        assertThat(shape.rotated().rotated().rotated().rotated()).isEqualTo(shape);
        assertThat(shape.mirrored().rotated().mirrored().rotated()).isEqualTo(shape);
        assertThat(shape.rotated().width()).isEqualTo(shape.height());
        assertThat(Shape.parse(shape.toString())).isEqualTo(shape);
    }
}
