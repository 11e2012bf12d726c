package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** One player under the naive referee of the added rules: ships as lists of hit points, and plain counts. */
final class NaiveSea {
    static final class Boat {
        final String name;
        List<Cell> cells;
        List<Integer> hitPoints;

        Boat(String name, List<Cell> cells, int hitPoints) {
            this.name = name;
            this.cells = cells;
            this.hitPoints = new ArrayList<>(Collections.nCopies(cells.size(), hitPoints));
        }

        boolean isAfloat() {
            return hitPoints.stream().anyMatch(left -> left > 0);
        }

        List<Cell> unhit() {
            return cells.stream()
                    .filter(deck -> hitPoints.get(cells.indexOf(deck)) > 0)
                    .toList();
        }
    }

    final Fleet placed;
    final List<Boat> boats = new ArrayList<>();
    final Set<Cell> closed = new HashSet<>();
    final Set<Cell> given = new HashSet<>();
    final List<String> used = new ArrayList<>();
    List<Cell> shield = List.of();
    List<Boat> afloatAtStart = List.of();
    int shieldTurns;
    int energy;
    int moves;
    int hitsScored;
    int owed;
    int turnsSinceMove;

    NaiveSea(Fleet placed, ToIntFunction<String> hitPoints) {
        this.placed = placed;
        for (Ship ship : placed.ships()) {
            String name = ship.name().orElseThrow();
            boats.add(new Boat(name, ship.cells(), hitPoints.applyAsInt(name)));
        }
    }

    Optional<Boat> boatAt(Cell cell) {
        return boats.stream().filter(boat -> boat.cells.contains(cell)).findFirst();
    }

    List<Cell> unhitDecks(Predicate<Boat> counts) {
        return boats.stream()
                .filter(counts)
                .flatMap(boat -> boat.unhit().stream())
                .sorted()
                .toList();
    }

    boolean isGone() {
        return boats.stream().noneMatch(Boat::isAfloat);
    }

    List<Cell> extras(String name) {
        return placed.extras().stream()
                .filter(extra -> extra.name().equals(name))
                .map(extra -> extra.cell().orElse(Cell.of(0, 0)))
                .toList();
    }

    List<Cell> trueMines() {
        return placed.mines().stream()
                .filter(mine -> !closed.contains(mine) && !extras("minesweeper").contains(mine))
                .toList();
    }
}
