package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import java.util.List;

/** Words each answer. The owner of a fleet knows more than the rules tell, and this is where the rest is dropped. */
final class Answers {
    private Answers() {}

    static ShotResult miss(Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MISS);
    }

    static ShotResult wasted(Player shooter, Cell target) {
        return miss(shooter, target).withWasted(true);
    }

    static ShotResult hit(Table table, Player shooter, Cell target, String shipName) {
        return named(table, ShotResult.of(shooter, target, Outcome.HIT), shipName);
    }

    static ShotResult sinking(
            Table table, Player shooter, Cell target, String shipName, List<Cell> shipCells, List<Cell> settled) {
        if (!table.tellsSinkings()) {
            return hit(table, shooter, target, shipName);
        }
        ShotResult told = named(table, ShotResult.of(shooter, target, Outcome.SUNK), shipName);
        return table.showsSunkShips() ? told.withShipCells(shipCells).withSettled(settled) : told;
    }

    static ShotResult mine(Table table, Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MINE)
                .withSettled(table.grid().settledBy(List.of(target)));
    }

    private static ShotResult named(Table table, ShotResult answer, String shipName) {
        return table.tellsName(answer.outcome()) ? answer.withShipName(shipName) : answer;
    }
}
