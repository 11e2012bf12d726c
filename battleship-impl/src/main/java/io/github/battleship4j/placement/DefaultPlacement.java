package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.util.Unguessable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Answers a placement screen's questions for one player. */
public record DefaultPlacement(RuleSet rules, Player player) implements Implemented.OfPlacement {
    public DefaultPlacement {
        Objects.requireNonNull(rules, "rules");
        Objects.requireNonNull(player, "player");
    }

    @Override
    public List<Violation> check(Fleet fleet) {
        return Guard.reasons(FleetCheck.of(rules, player, fleet)::violations);
    }

    @Override
    public List<Violation> checkSoFar(Fleet fleet) {
        return Guard.reasons(FleetCheck.of(rules, player, fleet)::violationsSoFar);
    }

    @Override
    public List<ShipClass> shipsLeft(Fleet fleet) {
        return FleetCheck.of(rules, player, fleet).shipsLeft();
    }

    @Override
    public int minesLeft(Fleet fleet) {
        return FleetCheck.of(rules, player, fleet).minesLeft();
    }

    @Override
    public List<Ship> positions(Fleet fleet, ShipClass shipClass) {
        return allowed(spacedPositions(fleet, shipClass), fleet, fleet::plus);
    }

    /** Those that give the added rules no more to object to than the fleet does. */
    private <T> List<T> allowed(List<T> places, Fleet fleet, Function<T, Fleet> with) {
        if (RuledFleets.addedTo(rules, player).isEmpty()) {
            return places;
        }
        List<Violation> before = FleetCheck.of(rules, player, fleet).violationsOfRules();
        List<T> allowed = new ArrayList<>(places);
        allowed.removeIf(place -> !before.containsAll(
                FleetCheck.of(rules, player, with.apply(place)).violationsOfRules()));
        return List.copyOf(allowed);
    }

    public List<Ship> spacedPositions(Fleet fleet, ShipClass shipClass) {
        Set<Cell> touchable = new HashSet<>(FleetCheck.of(rules, player, fleet).cellsFreeToTouch());
        if (rules.mayTouch(player, shipClass)) {
            touchable.addAll(fleet.mines());
            fleet.ships().forEach(ship -> touchable.addAll(ship.cells()));
        }
        PackingProblem problem = new PackingProblem(rules, fleet, touchable, List.of(shipClass.withCount(1)), 0);
        SamplerStep places = SamplerStep.amongAll(problem.types().get(0));
        boolean needsName = shipClass.isNamed() || couldPassForAnother(shipClass);
        return new MadeOnDemand(places.choices(), index -> {
            int number = places.orientationOf(index);
            Orientation orientation = places.type().orientations().get(number);
            Ship ship = orientation.shipAt(
                    problem.grid(), Bits.select(orientation.anchors(), places.rankOf(index, number)));
            return needsName ? ship.withName(shipClass.name()) : ship;
        });
    }

    /** Whether a plain ship without its name might be taken for one of a named class. */
    private boolean couldPassForAnother(ShipClass plain) {
        Side side = rules.side(player);
        return side.shipClass(plain.name()).isPresent()
                && side.ships().stream()
                        .anyMatch(other -> other.isNamed()
                                && other.size() == plain.size()
                                && (other.shape().isStraight() || rules.shipsLie() != ShipsLie.STRAIGHT));
    }

    @Override
    public List<Fleet.Extra> extras(Fleet fleet) {
        int faults = checkSoFar(fleet).size();
        return List.copyOf(FleetCheck.of(rules, player, fleet).offers().stream()
                .filter(extra -> checkSoFar(fleet.plusExtra(extra)).size() <= faults)
                .collect(Collectors.toList()));
    }

    @Override
    public List<Cell> minePositions(Fleet fleet) {
        return allowed(spacedMinePositions(fleet), fleet, fleet::plusMine);
    }

    List<Cell> spacedMinePositions(Fleet fleet) {
        PackingProblem problem = new PackingProblem(
                rules, fleet, FleetCheck.of(rules, player, fleet).cellsFreeToTouch(), List.of(), 0);
        List<Cell> cells = new ArrayList<>();
        for (int cell : Bits.members(problem.open())) {
            cells.add(problem.grid().cell(cell));
        }
        Collections.sort(cells);
        return List.copyOf(cells);
    }

    @Override
    public Fleet complete(Fleet fleet) {
        return complete(fleet, Unguessable.seed());
    }

    @Override
    public Fleet complete(Fleet fleet, long seed) {
        List<Violation> violations = checkSoFar(fleet);
        if (!violations.isEmpty()) {
            throw new RuleViolationException(violations);
        }
        return RuledFleets.addedTo(rules, player).isEmpty()
                ? joined(fleet, new RandomFleetSource(rules, player, fleet, FleetStyle.UNIFORM).draw(seed))
                : new RuledFleets(rules, player, fleet, FleetStyle.UNIFORM).draw(seed);
    }

    static Fleet joined(Fleet fleet, Fleet rest) {
        List<Ship> ships = new ArrayList<>(fleet.ships());
        ships.addAll(rest.ships());
        List<Cell> mines = new ArrayList<>(fleet.mines());
        mines.addAll(rest.mines());
        return Fleet.of(ships, mines).withExtras(fleet.extras());
    }

    /** All the positions of a large shape on a large board would not fit in memory at once. */
    private static final class MadeOnDemand extends AbstractList<Ship> implements RandomAccess {
        private final int size;
        private final IntFunction<Ship> make;

        MadeOnDemand(int size, IntFunction<Ship> make) {
            this.size = size;
            this.make = make;
        }

        @Override
        public Ship get(int index) {
            if (index < 0 || index >= size) {
                throw new IndexOutOfBoundsException("position " + index + " of " + size);
            }
            return make.apply(index);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
