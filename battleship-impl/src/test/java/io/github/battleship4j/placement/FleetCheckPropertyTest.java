package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation.Kind;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.testing.RandomFleets;
import io.github.battleship4j.testing.Scenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The fleet check against a naive validator that shares none of its code. */
@StatisticsReport(onFailureOnly = true)
class FleetCheckPropertyTest {
    private static final Set<Kind> FLEET_FAULTS = EnumSet.range(Kind.OFF_BOARD, Kind.MINE_EXTRA);

    @Property(seed = "1", tries = 300)
    void aValidFleetPassesInAnyOrderAndIsStoredInOne(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario, @ForAll long seed) {
        Fleet fleet = scenario.fleet(SECOND);
        FleetCheck check = FleetCheck.of(
                scenario.rules(), SECOND, Fleet.of(new Chance(seed).shuffled(fleet.ships()), fleet.mines()));
        assertThat(check.violations()).isEmpty();
        assertThat(check.isComplete()).isTrue();
        assertThat(check.resolved().ships()).isEqualTo(fleet.ships());
    }

    @Property(seed = "1", tries = 500)
    void theVerdictsAgreeOnNearlyValidFleets(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario, @ForAll long seed) {
        Chance chance = new Chance(seed);
        for (int round = 0; round < 6; round++) {
            Fleet fleet = altered(scenario.fleet(FIRST), chance);
            Set<Kind> expected = NaiveValidator.faultsOf(scenario.rules(), FIRST, fleet);
            FleetCheck check = FleetCheck.of(scenario.rules(), FIRST, fleet);
            assertThat(chief(kindsOf(check.violations()))).as("%s", fleet).isEqualTo(chief(expected));
            expected.forEach(Statistics::collect);
            expected.removeAll(Set.of(Kind.SHIP_MISSING, Kind.MINE_MISSING));
            assertThat(chief(kindsOf(check.violationsSoFar()))).as("%s", fleet).isEqualTo(chief(expected));
        }
        Statistics.coverage(met -> FLEET_FAULTS.forEach(kind -> met.check(kind).count(count -> count >= 5)));
    }

    /** A piece that lies where none may need not also be reported for its distance from the others. */
    private static Set<Kind> chief(Collection<Kind> faults) {
        Set<Kind> chief = new HashSet<>(faults);
        if (chief.contains(Kind.OFF_BOARD) || chief.contains(Kind.ON_ISLAND) || chief.contains(Kind.OVERLAP)) {
            chief.remove(Kind.TOUCHING);
        }
        return chief;
    }

    private static Fleet altered(Fleet fleet, Chance chance) {
        Ship ship = chance.oneOf(fleet.ships());
        Cell deck = chance.oneOf(ship.cells());
        Cell nearby = Cell.of(deck.column() + chance.between(0, 2), deck.row() + chance.between(0, 2));
        Fleet without = fleet.minus(deck);
        List<Cell> longer = new ArrayList<>(ship.cells());
        longer.add(nearby);
        return switch (chance.between(0, 13)) {
            case 0 -> without;
            case 1 -> fleet.plus(Ship.of(ship.shape(), nearby));
            case 2 -> fleet.plusMine(nearby);
            case 3 ->
                fleet.mines().isEmpty() ? fleet : fleet.minus(fleet.mines().get(0));
            case 4 -> without.plus(Ship.of(longer));
            case 5 -> without.plus(Ship.of(ship.shape().mirrored(), ship.cells().get(0)));
            case 6 ->
                without.plus(ship.withName(chance.oneOf(fleet.ships()).name().orElse("stranger")));
            case 7 -> without.plus(ship.withVital(deck));
            case 8 ->
                Fleet.of(
                        chance.shuffled(fleet.ships()).stream()
                                .map(named -> Ship.of(named.cells()))
                                .toList(),
                        fleet.mines());
            default -> RandomFleets.nudged(fleet, chance);
        };
    }

    @Property(seed = "1", tries = 300)
    void aValidFleetNeverTouchesEvenDiagonally(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario, @ForAll long seed) {
        RuleSet rules = scenario.rules().withTouching(Touching.NONE);
        Fleet fleet = RandomFleets.nudged(scenario.fleet(FIRST), new Chance(seed));
        boolean valid = FleetCheck.of(rules, FIRST, fleet).violations().isEmpty();
        Statistics.collect(valid);
        Statistics.coverage(met -> met.check(true).percentage(percent -> percent > 10));
        for (Ship ship : valid ? fleet.ships() : List.<Ship>of()) {
            for (Cell near : NaiveGeometry.settledBy(rules, ship.cells())) {
                assertThat(fleet.shipAt(near).orElse(ship)).isEqualTo(ship);
                assertThat(near).isNotIn(fleet.mines());
            }
        }
    }
}
