package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Judges a fleet by comparing every cell with every other. */
public final class NaiveValidator {
    private final RuleSet rules;
    private final Side side;
    private final Set<Kind> faults = EnumSet.noneOf(Kind.class);
    private final Map<ShipClass, Integer> placed = new HashMap<>();

    private NaiveValidator(RuleSet rules, Player player) {
        this.rules = rules;
        side = rules.side(player);
    }

    /** The kinds of fault that a fleet has; none if it is ready to play. */
    public static Set<Kind> faultsOf(RuleSet rules, Player player, Fleet fleet) {
        NaiveValidator validator = new NaiveValidator(rules, player);
        validator.checkPlaces(fleet);
        validator.checkShips(fleet.ships());
        validator.checkMines(fleet.mines().size());
        return validator.faults;
    }

    private void checkPlaces(Fleet fleet) {
        List<List<Cell>> pieces = new ArrayList<>();
        fleet.ships().forEach(ship -> pieces.add(ship.cells()));
        fleet.mines().forEach(mine -> pieces.add(List.of(mine)));
        note(
                Kind.ON_EDGE,
                fleet.ships().stream()
                        .map(Ship::cells)
                        .anyMatch(ship -> ship.stream().allMatch(cell -> NaiveGeometry.isOnBoard(rules, cell))
                                && !NaiveGeometry.keepsEdgeRule(rules, ship)));
        for (int at = 0; at < pieces.size(); at++) {
            List<Cell> piece = pieces.get(at);
            note(Kind.OFF_BOARD, piece.stream().anyMatch(cell -> !NaiveGeometry.isOnBoard(rules, cell)));
            note(Kind.ON_ISLAND, !Collections.disjoint(piece, rules.islands()));
            for (List<Cell> earlier : pieces.subList(0, at)) {
                boolean overlap = !Collections.disjoint(piece, earlier);
                note(Kind.OVERLAP, overlap);
                note(Kind.TOUCHING, !overlap && clash(piece, earlier));
            }
        }
    }

    private boolean clash(List<Cell> piece, List<Cell> other) {
        return piece.stream()
                .anyMatch(cell -> other.stream().anyMatch(near -> NaiveGeometry.clash(rules.touching(), cell, near)));
    }

    private void checkShips(List<Ship> ships) {
        ships.stream().filter(ship -> ship.name().isPresent()).forEach(this::countNamed);
        // A ship that fits several classes must not take the only one that another fits.
        List<Ship> unnamed = ships.stream()
                .filter(ship -> ship.name().isEmpty())
                .sorted(Comparator.comparingLong(ship -> side.ships().stream()
                        .filter(shipClass -> !ways(shipClass, ship).isEmpty())
                        .count()))
                .toList();
        unnamed.stream().filter(ship -> ship.vital().isPresent()).forEach(this::countUnnamed);
        unnamed.stream().filter(ship -> ship.vital().isEmpty()).forEach(this::countUnnamed);
        note(Kind.SHIP_MISSING, side.ships().stream().anyMatch(this::isShort));
    }

    private void countNamed(Ship ship) {
        List<ShipClass> named = side.ships().stream()
                .filter(shipClass ->
                        shipClass.name().equalsIgnoreCase(ship.name().orElseThrow()))
                .toList();
        if (named.isEmpty()) {
            faults.add(Kind.UNKNOWN_SHIP);
        } else {
            count(ship, named);
        }
    }

    private void countUnnamed(Ship ship) {
        count(ship, side.ships());
    }

    private void count(Ship ship, List<ShipClass> candidates) {
        List<ShipClass> fitting = candidates.stream()
                .filter(shipClass -> !ways(shipClass, ship).isEmpty())
                .toList();
        Optional<ShipClass> taken = fitting.stream()
                .filter(this::isShort)
                .min(Comparator.comparing(shipClass -> ways(shipClass, ship).size() > 1));
        if (taken.isPresent()) {
            placed.merge(taken.get(), 1, Integer::sum);
            note(Kind.VITAL_CELL_UNCLEAR, ways(taken.get(), ship).size() > 1);
        } else {
            faults.add(fitting.isEmpty() ? Kind.WRONG_SHAPE : Kind.SHIP_EXTRA);
        }
    }

    private Set<Optional<Cell>> ways(ShipClass shipClass, Ship ship) {
        Set<Optional<Cell>> ways = NaiveGeometry.waysToCover(rules, shipClass, ship.cells());
        ways.removeIf(vital -> ship.vital().isPresent() && !vital.equals(ship.vital()));
        return ways;
    }

    private boolean isShort(ShipClass shipClass) {
        return placed.getOrDefault(shipClass, 0) < shipClass.count();
    }

    private void checkMines(int mines) {
        note(Kind.MINE_MISSING, mines < side.mineCount());
        note(Kind.MINE_EXTRA, mines > side.mineCount());
    }

    private void note(Kind kind, boolean found) {
        if (found) {
            faults.add(kind);
        }
    }
}
