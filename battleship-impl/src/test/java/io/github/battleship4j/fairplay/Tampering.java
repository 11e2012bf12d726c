package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Fleets that differ from a legal one in a single ship or mine. Most of them are illegal. */
final class Tampering {
    private Tampering() {}

    static List<Fleet> withOnePiece(Fleet fleet) {
        List<Fleet> changed = new ArrayList<>();
        for (Ship ship : fleet.ships()) {
            Fleet rest = fleet.minus(ship.cells().get(0));
            changed.addAll(List.of(rest, fleet.plus(ship), rest.plus(ship.withName("no such class"))));
            changed.add(rest.plus(movedDown(ship)));
            ship.cells().stream()
                    .filter(cell -> !ship.vital().equals(Optional.of(cell)))
                    .findFirst()
                    .ifPresent(cell -> changed.add(rest.plus(ship.withVital(cell))));
        }
        for (Cell mine : fleet.mines()) {
            changed.addAll(List.of(
                    fleet.minus(mine), fleet.plusMine(mine), fleet.minus(mine).plusMine(below(mine))));
        }
        return changed;
    }

    private static Ship movedDown(Ship ship) {
        Ship moved = Ship.of(ship.cells().stream().map(Tampering::below).toList());
        Ship named = ship.name().map(moved::withName).orElse(moved);
        return ship.vital().map(vital -> named.withVital(below(vital))).orElse(named);
    }

    private static Cell below(Cell cell) {
        return Cell.of(cell.column(), cell.row() + 1);
    }
}
