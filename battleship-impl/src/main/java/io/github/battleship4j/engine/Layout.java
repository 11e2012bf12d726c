package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** One player's secret: a fleet, laid out for answering. */
final class Layout {
    private static final short WATER = 0;
    private static final short MINE = -1;

    /** A ship with the numbers of the cells that must be shot to sink it: all its decks, or the vital one. */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Hull(int[] keel, String name, List<Cell> decks, List<Cell> settled) {}

    private final Table table;
    private final Fleet fleet;
    /** For each cell, water, a mine, or the number of a hull counted from 1. */
    private final short[] occupant;

    private final Hull[] hulls;

    /** The fleet must be legal so far, and resolved. */
    Layout(Table table, Player owner, Fleet fleet) {
        this.table = table;
        this.fleet = fleet;
        Grid grid = table.grid();
        Side side = table.rules().side(owner);
        occupant = new short[grid.size()];
        hulls = new Hull[fleet.ships().size()];
        for (int number = 1; number <= hulls.length; number++) {
            Ship ship = fleet.ships().get(number - 1);
            for (Cell deck : ship.cells()) {
                occupant[grid.index(deck)] = (short) number;
            }
            int[] keel = fatalCells(ship).stream().mapToInt(grid::index).toArray();
            hulls[number - 1] = new Hull(keel, classNameOf(ship, side), ship.cells(), grid.settledBy(ship.cells()));
        }
        for (Cell mine : fleet.mines()) {
            occupant[grid.index(mine)] = MINE;
        }
    }

    /** A ship sinks when all of these are hit. */
    static List<Cell> fatalCells(Ship ship) {
        return ship.vital().map(List::of).orElse(ship.cells());
    }

    static String classNameOf(Ship ship, Side side) {
        return ship.name().orElseGet(() -> plainClassOf(ship, side).name());
    }

    private static ShipClass plainClassOf(Ship ship, Side side) {
        return side.ships().stream()
                .filter(ships -> ships.size() == ship.size() && !ships.isNamed())
                .findFirst()
                .orElseThrow();
    }

    Fleet fleet() {
        return fleet;
    }

    /** Answers a legal shot, volley or ability. */
    MoveResult answer(GameRecord record, Move move) {
        List<Cell> cells = record.cellsReachedBy(move);
        if (record.isScan(move)) {
            return MoveResult.ofScan(record.asWritten(move), decksAmong(cells));
        }
        Player shooter = move.player();
        List<ShotResult> shots = new ArrayList<>(cells.size());
        CellSet shotCells = record.shotBy(shooter);
        for (Cell cell : cells) {
            int index = table.grid().index(cell);
            shots.add(shotCells.contains(index) ? Answers.wasted(shooter, cell) : answer(shooter, cell, shotCells));
            shotCells = shotCells.plus(index);
        }
        return MoveResult.of(record.asWritten(move), shots);
    }

    /** Answers the first shot at a cell. */
    ShotResult answer(Player shooter, Cell target, CellSet shotBefore) {
        int index = table.grid().index(target);
        int found = occupant[index];
        if (found == WATER) {
            return Answers.miss(shooter, target);
        }
        if (found == MINE) {
            return Answers.mine(table, shooter, target);
        }
        Hull hull = hulls[found - 1];
        return isLastOf(hull.keel(), index, shotBefore)
                ? Answers.sinking(table, shooter, target, hull.name(), hull.decks(), hull.settled())
                : Answers.hit(table, shooter, target, hull.name());
    }

    private static boolean isLastOf(int[] keel, int index, CellSet shotBefore) {
        boolean inKeel = false;
        for (int deck : keel) {
            if (deck == index) {
                inKeel = true;
            } else if (!shotBefore.contains(deck)) {
                return false;
            }
        }
        return inKeel;
    }

    private int decksAmong(List<Cell> cells) {
        return (int) cells.stream()
                .filter(cell -> occupant[table.grid().index(cell)] > 0)
                .count();
    }
}
