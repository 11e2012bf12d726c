package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import java.util.List;

/** Words each answer. The owner of a fleet knows more than the rules tell, and this is where the rest is dropped. */
final class AnswerFilter {
    private AnswerFilter() {}

    static ShotResult miss(Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MISS);
    }

    static ShotResult wasted(Player shooter, Cell target) {
        return miss(shooter, target).withWasted(true);
    }

    static ShotResult hit(GameSetup setup, Player shooter, Cell target, String shipName) {
        return named(setup, ShotResult.of(shooter, target, Outcome.HIT), shipName);
    }

    static ShotResult sinking(
            GameSetup setup, Player shooter, Cell target, String shipName, List<Cell> shipCells, List<Cell> settled) {
        if (!setup.tellsSinkings()) {
            return hit(setup, shooter, target, shipName);
        }
        ShotResult told = named(setup, ShotResult.of(shooter, target, Outcome.SUNK), shipName);
        return setup.showsSunkShips() ? told.withShipCells(shipCells).withSettled(settled) : told;
    }

    static ShotResult mine(GameSetup setup, Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MINE)
                .withSettled(setup.grid().settledBy(List.of(target)));
    }

    private static ShotResult named(GameSetup setup, ShotResult answer, String shipName) {
        return setup.tellsName(answer.outcome()) ? answer.withShipName(shipName) : answer;
    }
}
