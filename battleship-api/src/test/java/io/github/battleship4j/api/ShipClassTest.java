package io.github.battleship4j.api;

import static io.github.battleship4j.api.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShipClassTest {
    @Test
    void aPlainShipIsCalledByItsLength() {
        ShipClass plain = ShipClass.of(3);
        assertThat(plain.name()).isEqualTo("3-decker");
        assertThat(plain.count()).isEqualTo(1);
        assertThat(plain.isNamed()).isFalse();
        assertThat(ShipClass.of("3-decker", Shape.parse("#/#/#"))).isEqualTo(plain);
    }

    @Test
    void anyOtherClassIsNamed() {
        assertThat(ShipClass.of("cruiser", 3).isNamed()).isTrue();
        assertThat(ShipClass.of("3-decker", Shape.parse("#./##")).isNamed()).isTrue();
        assertThat(ShipClass.of("3-decker", Shape.parse("#@#")).isNamed()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "#, 1, 1",
        "###, 2, 2",
        "#@#, 2, 2",
        "@##, 4, 4",
        "##/##, 1, 1",
        "@#/##, 4, 4",
        "#./##, 4, 4",
        ".##/##., 2, 4",
        "#./#./##, 4, 8"
    })
    void listsEachOrientationOnce(String drawing, int turned, int turnedAndMirrored) {
        ShipClass ships = ShipClass.of("ship", Shape.parse(drawing));
        assertThat(ships.orientations()).hasSize(turned).startsWith(ships.shape());
        assertThat(ships.withMirrorable(true).orientations())
                .hasSize(turnedAndMirrored)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, Limits.SHIPS + 1, Integer.MAX_VALUE})
    void refusesACountOutOfRange(int count) {
        assertThat(kindsOf(() -> ShipClass.of(1).withCount(count))).containsExactly(Kind.OUT_OF_RANGE);
    }

    @Test
    void aSideAddsUpAClassThatIsGivenTwice() {
        Side side = Side.of(
                List.of(ShipClass.of(2), ShipClass.of(3), ShipClass.of(2).withCount(2)));
        assertThat(side.ships()).containsExactly(ShipClass.of(2).withCount(3), ShipClass.of(3));
        assertThat(side.shipCount()).isEqualTo(4);
    }

    @Test
    void aSideFindsNamesInAnyCase() {
        Ability radar = Ability.scan("Radar", Area.row());
        Side side = Side.of(List.of(ShipClass.of("Ёрш", 2))).withAbilities(List.of(radar));
        assertThat(side.shipClass("ёРШ")).contains(ShipClass.of("Ёрш", 2));
        assertThat(side.ability("RADAR")).contains(radar);
        assertThat(side.shipClass("radar")).isEmpty();
        assertThat(side.ability("Ёрш")).isEmpty();
    }
}
