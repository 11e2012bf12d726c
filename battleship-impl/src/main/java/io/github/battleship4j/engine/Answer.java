package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import java.util.List;
import java.util.Optional;

/** What is said to a shot. It names neither shooter nor cell, so one instance serves every miss or every hit on a ship. */
record Answer(Outcome outcome, Optional<String> shipName, List<Cell> shipCells, List<Cell> settled, boolean wasted) {
    static final Answer MISS = new Answer(Outcome.MISS, Optional.empty(), List.of(), List.of(), false);
    static final Answer WASTED = new Answer(Outcome.MISS, Optional.empty(), List.of(), List.of(), true);
    private static final Answer NAMELESS_HIT = new Answer(Outcome.HIT, Optional.empty(), List.of(), List.of(), false);

    static Answer hit(Table table, String shipName) {
        return table.tellsName(Outcome.HIT)
                ? new Answer(Outcome.HIT, Optional.of(shipName), List.of(), List.of(), false)
                : NAMELESS_HIT;
    }

    /** Takes all that the owner knows of a sinking, and keeps what the rules tell. */
    static Answer sinking(Table table, String shipName, List<Cell> shipCells) {
        if (!table.tellsSinkings()) {
            return NAMELESS_HIT;
        }
        List<Cell> shown = table.showsSunkShips() ? shipCells : List.of();
        Optional<String> name = table.tellsName(Outcome.SUNK) ? Optional.of(shipName) : Optional.empty();
        return new Answer(Outcome.SUNK, name, shown, table.grid().settledBy(shown), false);
    }

    static Answer mine(Table table, Cell cell) {
        return new Answer(
                Outcome.MINE, Optional.empty(), List.of(), table.grid().settledBy(List.of(cell)), false);
    }

    boolean isHit() {
        return outcome == Outcome.HIT || outcome == Outcome.SUNK;
    }

    ShotResult toResult(Player shooter, Cell cell) {
        ShotResult result = ShotResult.of(shooter, cell, outcome);
        if (shipName.isPresent()) {
            result = result.withShipName(shipName.get());
        }
        if (!settled.isEmpty()) {
            result = result.withShipCells(shipCells).withSettled(settled);
        }
        return wasted ? result.withWasted(true) : result;
    }
}
