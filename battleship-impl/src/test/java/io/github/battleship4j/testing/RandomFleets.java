package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Lays out legal fleets by dropping one piece after another. They are not uniform. */
public final class RandomFleets {
    private static final int FRESH_STARTS = 6;
    private static final int DROPS = 40;

    private final RuleSet rules;
    private final Chance chance;
    private final List<Cell> taken = new ArrayList<>();

    private RandomFleets(RuleSet rules, Chance chance) {
        this.rules = rules;
        this.chance = chance;
    }

    /** A fleet as a game stores it, or none if the board is too crowded for luck. */
    public static Optional<Fleet> draw(RuleSet rules, Player player, Chance chance) {
        Optional<Fleet> fleet = Optional.empty();
        for (int start = 0; start < FRESH_STARTS && fleet.isEmpty(); start++) {
            fleet = new RandomFleets(rules, chance).layOut(rules.side(player));
        }
        return fleet;
    }

    /** The fleet with one ship or mine turned and moved by a few cells. It may well be illegal. */
    public static Fleet nudged(Fleet fleet, Chance chance) {
        List<Ship> ships = new ArrayList<>(fleet.ships());
        List<Cell> mines = new ArrayList<>(fleet.mines());
        int piece = chance.between(0, ships.size() + mines.size() - 1);
        if (piece < ships.size()) {
            Ship ship = ships.get(piece);
            Shape shape = chance.percent(50) ? ship.shape() : ship.shape().rotated();
            Ship moved = Ship.of(shape, near(ship.cells().get(0), chance));
            ships.set(piece, ship.name().map(moved::withName).orElse(moved));
        } else {
            mines.add(near(mines.remove(piece - ships.size()), chance));
        }
        return Fleet.of(ships, mines);
    }

    private static Cell near(Cell cell, Chance chance) {
        return Cell.of(Math.abs(cell.column() + chance.between(-2, 2)), Math.abs(cell.row() + chance.between(-2, 2)));
    }

    private Optional<Fleet> layOut(Side side) {
        List<Ship> ships = new ArrayList<>();
        for (ShipClass shipClass : side.ships()) {
            for (Ship ship : drop(shipClass, shipClass.count(), true)) {
                ships.add(shipClass.isNamed() ? ship.withName(shipClass.name()) : ship);
            }
        }
        List<Cell> mines = drop(ShipClass.of(1), side.mineCount(), false).stream()
                .map(mine -> mine.cells().get(0))
                .toList();
        boolean whole = ships.size() == side.shipCount() && mines.size() == side.mineCount();
        return whole ? Optional.of(Fleet.of(ships, mines)) : Optional.empty();
    }

    private List<Ship> drop(ShipClass shipClass, int count, boolean keepsOffEdge) {
        List<Ship> dropped = new ArrayList<>();
        for (int drop = 0; drop < DROPS * count && dropped.size() < count; drop++) {
            Ship ship = Ship.of(chance.oneOf(rules.orientations(shipClass)), chance.cell(rules));
            if (ship.cells().stream().allMatch(this::isFree)
                    && (!keepsOffEdge || NaiveGeometry.keepsEdgeRule(rules, ship.cells()))) {
                taken.addAll(ship.cells());
                dropped.add(ship);
            }
        }
        dropped.sort(Comparator.comparing(ship -> ship.cells().get(0)));
        return dropped;
    }

    private boolean isFree(Cell cell) {
        return NaiveGeometry.isWater(rules, cell)
                && taken.stream().noneMatch(other -> NaiveGeometry.clash(rules.touching(), cell, other));
    }
}
