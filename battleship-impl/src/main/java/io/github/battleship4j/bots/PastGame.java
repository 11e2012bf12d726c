package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.views.History;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What habits keep of one game. Cells are numbered in reading order from 0.
 *
 * @param enemy the side whose habits these are
 * @param own the side that faced it
 */
record PastGame(Side enemy, Side own) {
    /**
     * One player's part. No array is changed once it is made.
     *
     * @param ships the cells of each, ascending
     * @param shots each cell once, in the order of firing
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Side(List<int[]> ships, int[] shots) {}

    static PastGame of(PlayerView finished, Fleet enemy) {
        RuleSet rules = finished.rules();
        return new PastGame(
                new Side(shipsOf(enemy, rules), shotsOf(finished.player().opponent(), finished)),
                new Side(shipsOf(finished.fleet(), rules), shotsOf(finished.player(), finished)));
    }

    static List<int[]> shipsOf(Fleet fleet, RuleSet rules) {
        return fleet.ships().stream().map(ship -> cellsOf(ship, rules)).collect(Collectors.toList());
    }

    static int[] cellsOf(Ship ship, RuleSet rules) {
        return ship.cells().stream()
                .mapToInt(cell -> numberOf(cell, rules))
                .sorted()
                .toArray();
    }

    static int numberOf(Cell cell, RuleSet rules) {
        return cell.row() * rules.width() + cell.column();
    }

    private static int[] shotsOf(Player shooter, PlayerView view) {
        return History.cellsShot(view, shooter).stream()
                .mapToInt(cell -> numberOf(cell, view.rules()))
                .toArray();
    }
}
