package io.github.battleship4j.placement;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.testing.Scenario;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlacementPropertyTest {
    /** Plain ships get their names, or they would take the class of a named one that is left out. */
    private static Fleet partOf(Fleet fleet, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Fleet.of(
                fleet.ships().stream()
                        .filter(ship -> random.nextBoolean())
                        .map(ship -> ship.withName(ship.name().orElse(ship.size() + "-decker")))
                        .toList(),
                fleet.mines().stream().filter(mine -> random.nextBoolean()).toList());
    }

    @Property(seed = "1", tries = 300)
    void aRandomFleetIsLegalAndAsAGameKeepsIt(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario,
            @ForAll Player player,
            @ForAll FleetStyle style,
            @ForAll long seed) {
        Fleet fleet = Battleship.fleets(scenario.rules(), player, style).draw(seed);

        assertThat(NaiveValidator.faultsOf(scenario.rules(), player, fleet)).isEmpty();
        assertThat(FleetCheck.of(scenario.rules(), player, fleet).resolved().ships())
                .isEqualTo(fleet.ships());
    }

    @Property(seed = "1", tries = 300)
    void aCompletedFleetIsExactlyTheRuleSetsAndContainsThePartialOne(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario,
            @ForAll Player player,
            @ForAll long seed) {
        Fleet partial = partOf(scenario.fleet(player), seed);
        Fleet whole = Battleship.placement(scenario.rules(), player).complete(partial, seed);

        assertThat(NaiveValidator.faultsOf(scenario.rules(), player, whole)).isEmpty();
        assertThat(whole.ships().containsAll(partial.ships())).isTrue();
        assertThat(whole.mines().containsAll(partial.mines())).isTrue();
    }

    @Property(seed = "1", tries = 200)
    void positionsAreAllThePlacesThatKeepTheirDistance(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario,
            @ForAll Player player,
            @ForAll long seed) {
        RuleSet rules = scenario.rules();
        Placement placement = Battleship.placement(rules, player);
        Fleet partial = partOf(scenario.fleet(player), seed);

        for (ShipClass shipClass : placement.shipsLeft(partial)) {
            assertThat(placesOf(placement.positions(partial, shipClass)))
                    .isEqualTo(placesOf(AllFleets.places(rules, shipClass, partial)));
        }
        assertThat(placement.minePositions(partial).stream().map(Ship::of).toList())
                .isEqualTo(AllFleets.minePlaces(rules, partial));
    }

    private static List<String> placesOf(List<Ship> ships) {
        return ships.stream()
                .map(ship -> ship.cells() + " " + ship.vital())
                .sorted()
                .toList();
    }

    @Property(seed = "1", tries = 200)
    void aShipPutAtOneOfItsPositionsCountsForItsClass(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario, @ForAll Player player) {
        Placement placement = Battleship.placement(scenario.rules(), player);
        Side side = scenario.rules().side(player);

        for (ShipClass shipClass : side.ships()) {
            Fleet one = Fleet.of(placement.positions(Fleet.of(), shipClass).get(0));

            assertThat(placement.checkSoFar(one)).isEmpty();
            assertThat(placement.shipsLeft(one).contains(shipClass)).isFalse();
        }
    }
}
