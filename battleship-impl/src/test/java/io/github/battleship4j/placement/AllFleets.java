package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists fleets by comparing every cell with every other. It shares no code with the package under test. */
final class AllFleets {
    private final RuleSet rules;
    /** The places of each piece; pieces of one class share the list, and the mines come last. */
    private final List<List<Ship>> pieces = new ArrayList<>();

    private final Set<Fleet> fleets = new HashSet<>();

    private AllFleets(RuleSet rules) {
        this.rules = rules;
        Side side = rules.side(Player.FIRST);
        for (ShipClass shipClass : side.ships()) {
            pieces.addAll(Collections.nCopies(shipClass.count(), places(rules, shipClass, Fleet.of())));
        }
        pieces.addAll(Collections.nCopies(side.mineCount(), minePlaces(rules, Fleet.of())));
    }

    /** Every whole fleet of the first player. */
    static Set<Fleet> fleets(RuleSet rules) {
        AllFleets search = new AllFleets(rules);
        search.extend(new ArrayList<>(), 0);
        return search.fleets;
    }

    static List<Ship> minePlaces(RuleSet rules, Fleet placed) {
        return places(rules.withEdge(Edge.FREE), ShipClass.of(1), placed);
    }

    static List<Ship> places(RuleSet rules, ShipClass shipClass, Fleet placed) {
        List<Ship> others = new ArrayList<>(placed.ships());
        placed.mines().forEach(mine -> others.add(Ship.of(mine)));
        List<Ship> places = new ArrayList<>();
        for (Shape shape : rules.orientations(shipClass)) {
            for (Cell corner : NaiveGeometry.board(rules)) {
                Ship ship = Ship.of(shape, corner);
                if (ship.cells().stream().allMatch(cell -> NaiveGeometry.isWater(rules, cell))
                        && keepsAwayFrom(others, ship, rules)
                        && keepsOffTheFrame(ship, rules)) {
                    places.add(shipClass.isNamed() ? ship.withName(shipClass.name()) : ship);
                }
            }
        }
        return places;
    }

    private static boolean keepsOffTheFrame(Ship ship, RuleSet rules) {
        long stepsOffTheBoard = ship.cells().stream()
                .flatMap(cell -> Stream.of(
                        cell.column(), cell.row(), rules.width() - 1 - cell.column(), rules.height() - 1 - cell.row()))
                .filter(distance -> distance == 0)
                .count();
        return rules.edge() == Edge.FREE || stepsOffTheBoard <= (rules.edge() == Edge.END_ON ? 1 : 0);
    }

    private static boolean keepsAwayFrom(List<Ship> others, Ship ship, RuleSet rules) {
        for (Ship other : others) {
            for (Cell theirs : other.cells()) {
                for (Cell own : ship.cells()) {
                    if (NaiveGeometry.clash(rules.touching(), own, theirs)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private void extend(List<Ship> placed, int afterLast) {
        int piece = placed.size();
        int ships = rules.side(Player.FIRST).shipCount();
        if (piece == pieces.size()) {
            List<Cell> mines = placed.subList(ships, piece).stream()
                    .map(mine -> mine.cells().get(0))
                    .toList();
            fleets.add(Fleet.of(placed.subList(0, ships), mines));
            return;
        }
        List<Ship> places = pieces.get(piece);
        boolean isLikeTheLast = piece > 0 && piece != ships && places.equals(pieces.get(piece - 1));
        for (int at = isLikeTheLast ? afterLast : 0; at < places.size(); at++) {
            if (keepsAwayFrom(placed, places.get(at), rules)) {
                placed.add(places.get(at));
                extend(placed, at + 1);
                placed.remove(piece);
            }
        }
    }
}
