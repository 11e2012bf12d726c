package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.testing.Typed;
import io.github.battleship4j.testing.UsersRules;
import io.github.battleship4j.testing.UsersRules.OffFirstColumn;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RuledFleetsTest {
    /** Every ship lies on one of so many top rows, or on the last. */
    private record TopRows(int rows) implements FleetRule, UsersRules.Named {
        @Override
        public List<Violation> checkFleet(Fleet soFar, Player owner, RuleSet rules) {
            return soFar.ships().stream()
                    .filter(ship -> ship.cells().stream()
                            .anyMatch(cell -> cell.row() >= rows && cell.row() < rules.height() - 1))
                    .map(ship -> Violation.of(Violation.Kind.FORBIDDEN, "move " + ship))
                    .toList();
        }
    }

    @Property(seed = "1", tries = 6)
    void everyStyleAndEveryCompletionIsLegal(@ForAll FleetStyle style, @ForAll boolean isStrict, @ForAll long seed) {
        RuleSet rules = RuleSet.classic().withMines(1).plus(isStrict ? new TopRows(5) : new OffFirstColumn());
        Placement placement = Battleship.placement(rules, FIRST);
        FleetSource source = Battleship.fleets(rules, FIRST, style);
        assertThat(placement.check(source.draw(seed))).isEmpty();
        assertThat(source.isUniform()).isEqualTo(style == FleetStyle.UNIFORM && !isStrict);
        Fleet whole = placement.complete(Typed.fleet("A1-D1"), seed);
        assertThat(placement.check(whole)).isEmpty();
        assertThat(whole.ships()).contains(Typed.ship("A1-D1"));
    }

    @Test
    void legalFleetsAreEquallyLikely() {
        FleetSource source = Battleship.fleets(
                Notation.parseRules("board: 3x3\nships: 1 1").plus(new OffFirstColumn()), FIRST, FleetStyle.UNIFORM);
        Map<Fleet, Long> drawn = LongStream.range(0, 2000)
                .mapToObj(source::draw)
                .collect(Collectors.groupingBy(fleet -> fleet, Collectors.counting()));
        assertThat(drawn.values()).hasSize(4).allMatch(count -> Math.abs(count - 500) < 80);
    }

    @Test
    void forbiddenPositionsAreNotOffered() {
        Placement placement = Battleship.placement(RuleSet.classic().plus(new OffFirstColumn()), FIRST);
        assertThat(placement.positions(Fleet.of(), ShipClass.of(1))).hasSize(90);
    }

    @Test
    void theSearchGivesUpByTheNameOfTheRule() {
        assertThatThrownBy(() -> Battleship.randomFleet(RuleSet.classic().plus(new TopRows(1)), FIRST, 1))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("top-rows");
    }

    @Test
    void aShipThatMayTouchLiesAnywhereWithEqualChances() {
        RuleSet rules = Notation.parseRules("board: 4x1\nships: 2, sub 1\nmay-touch: sub");
        FleetSource source = Battleship.fleets(rules, FIRST, FleetStyle.UNIFORM);
        Map<Fleet, Long> drawn = LongStream.range(0, 1800)
                .mapToObj(source::draw)
                .collect(Collectors.groupingBy(fleet -> fleet, Collectors.counting()));
        assertThat(source.isUniform()).isTrue();
        assertThat(drawn.values()).hasSize(6).allMatch(count -> Math.abs(count - 300) < 65);
        Placement placement = Battleship.placement(rules, FIRST);
        assertThat(placement.positions(
                        Typed.fleet("B1-C1"), rules.side(FIRST).shipClass("sub").orElseThrow()))
                .hasSize(2);
        assertThat(placement.positions(Typed.fleet("sub=B1"), ShipClass.of(2))).containsExactly(Typed.ship("C1-D1"));
    }

    @Property(seed = "1", tries = 10)
    void aBudgetIsSpentMostlyOnShipsAndWhatIsBoughtIsPlaced(@ForAll FleetStyle style, @ForAll long seed) {
        RuleSet rules = Notation.parseRules(
                "ships: tug 3 x4\nmines: 3\nanswers: name-on-sinking\nabilities: bomb strike 2x2 x5\n"
                        + "air-defence: row x2 stops bomb\nshop: 20, tug 4, mine 2, bomb 1, air-defence 3");
        Placement placement = Battleship.placement(rules, FIRST);
        Fleet fleet = Battleship.fleets(rules, FIRST, style).draw(seed);
        assertThat(placement.check(fleet)).isEmpty();
        assertThat(placement.extras(fleet)).isEmpty();
        assertThat(fleet.ships()).hasSizeGreaterThanOrEqualTo(3);
        Fleet begun = Typed.fleet("tug=A1-C1").withExtras(List.of(Fleet.Extra.of("tug"), Fleet.Extra.of("mine")));
        assertThat(placement.complete(begun, seed).extras()).containsAll(begun.extras());
    }
}
