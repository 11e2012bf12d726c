package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetsTest {
    @Test
    void thereAreTwelve() {
        assertThat(RuleSet.presetNames())
                .containsExactly(
                        "classic",
                        "large",
                        "sparse",
                        "singles",
                        "mines",
                        "milton-bradley",
                        "salvo",
                        "german",
                        "planes",
                        "arsenal",
                        "hasbro",
                        "paper-salvo");
    }

    @ParameterizedTest
    @CsvSource({
        "classic,        10, 4x1 3x2 2x3 1x4,         0, NONE, AGAIN, SINKING",
        "large,          20, 6x1 5x2 4x3 3x4 2x5 1x6, 0, NONE, AGAIN, SINKING",
        "sparse,         20, 4x1 3x2 2x3 1x4,         0, NONE, AGAIN, SINKING",
        "singles,        10, 1x10,                    0, NONE, AGAIN, SINKING",
        "mines,          10, 4x1 3x2 2x3 1x4,         3, NONE, AGAIN, SINKING",
        "milton-bradley, 10, 5x1 4x1 3x1 3x1 2x1,     0, FREE, PASS,  NAME_ON_HIT",
        "salvo,          10, 5x1 4x1 3x1 3x1 2x1,     0, FREE, PASS,  NAME_ON_HIT",
        "german,         10, 5x1 4x2 3x3 2x4,         0, NONE, AGAIN, SINKING",
        "planes,         10, 10x3,                    0, FREE, PASS,  SINKING",
        "arsenal,        10, 4x1 3x2 2x3 1x4,         2, NONE, AGAIN, SINKING"
    })
    void eachHasItsRules(
            String name, int side, String ships, int mines, Touching touching, AfterHit afterHit, Reveal reveal) {
        RuleSet rules = RuleSet.preset(name);
        assertThat(List.of(rules.width(), rules.height())).containsOnly(side);
        assertThat(rules.side(FIRST).ships())
                .map(ship -> ship.size() + "x" + ship.count())
                .containsExactly(ships.split(" "));
        assertThat(rules.side(FIRST).mineCount()).isEqualTo(mines);
        assertThat(rules.side(FIRST).abilities().isEmpty()).isEqualTo(!name.equals("arsenal"));
        assertThat(rules.side(SECOND)).isEqualTo(rules.side(FIRST));
        assertThat(rules.touching()).isEqualTo(touching);
        assertThat(rules.afterHit()).isEqualTo(afterHit);
        assertThat(rules.reveal()).isEqualTo(reveal);
        assertThat(rules.shots(FIRST)).isEqualTo(name.equals("salvo") ? Shots.of(Shots.Kind.PER_SHIP) : Shots.of(1));
        assertThat(rules.turnsLostToMine()).isEqualTo(1);
        assertThat(rules.repeatedShot()).isEqualTo(RepeatedShot.REFUSED);
        assertThat(rules.islands()).isEmpty();
    }

    @Test
    void miltonBradleyNamesItsShips() {
        assertThat(RuleSet.preset("milton-bradley").side(FIRST).ships())
                .map(ShipClass::name)
                .containsExactly("carrier", "battleship", "destroyer", "submarine", "patrol boat");
    }

    @Test
    void aPlanesNoseIsVital() {
        assertThat(RuleSet.preset("planes").side(FIRST).ships().get(0).shape()).hasToString("..@../#####/..#../.###.");
    }

    @Test
    void theArsenalHasAScanAndTwoStrikes() {
        assertThat(RuleSet.preset("arsenal").side(FIRST).abilities())
                .containsExactly(
                        Ability.scan("radar", Area.box(3, 3)),
                        Ability.strike("bomb", Area.box(3, 3)),
                        Ability.strike("torpedo", Area.row()));
    }

    @Test
    void aNameIsReadInAnyCaseAndAWrongOneListsTheRest() {
        assertThat(RuleSet.preset(" Classic ")).isEqualTo(RuleSet.classic());
        assertThatThrownBy(() -> RuleSet.preset("clasic"))
                .isInstanceOf(NotationException.class)
                .hasMessageContainingAll("clasic", "classic, large");
    }
}
