package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** One player's secret: a fleet, laid out for answering. Every answer about a ship is prepared once, here. */
final class Layout {
    private static final short WATER = 0;
    private static final short MINE = -1;

    /** A ship with the numbers of the cells that must be shot to sink it: all its decks, or the vital one. */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Hull(int[] keel, Answer hit, Answer sinking) {}

    private final Table table;
    private final Fleet fleet;
    /** For each cell, water, a mine, or the number of a hull counted from 1. */
    private final short[] occupant;

    private final Hull[] hulls;

    /** The fleet must be legal so far, and resolved. */
    Layout(Table table, Fleet fleet) {
        this.table = table;
        this.fleet = fleet;
        Grid grid = table.grid();
        occupant = new short[grid.size()];
        hulls = new Hull[fleet.ships().size()];
        for (int number = 1; number <= hulls.length; number++) {
            Ship ship = fleet.ships().get(number - 1);
            for (Cell deck : ship.cells()) {
                occupant[grid.index(deck)] = (short) number;
            }
            int[] keel = fatalCells(ship).stream().mapToInt(grid::index).toArray();
            String name = classNameOf(ship);
            hulls[number - 1] = new Hull(keel, Answer.hit(table, name), Answer.sinking(table, name, ship.cells()));
        }
        for (Cell mine : fleet.mines()) {
            occupant[grid.index(mine)] = MINE;
        }
    }

    /** A ship sinks when all of these are hit. */
    static List<Cell> fatalCells(Ship ship) {
        return ship.vital().map(List::of).orElse(ship.cells());
    }

    static String classNameOf(Ship ship) {
        return ship.name().orElseGet(() -> ShipClass.of(ship.size()).name());
    }

    Fleet fleet() {
        return fleet;
    }

    /** Answers a legal move of the player on turn, and advances the record by it. */
    GameRecord answer(GameRecord record, Move move) {
        List<Cell> cells = record.cellsReachedBy(move);
        if (record.isScan(move)) {
            return record.after(move, List.of(), List.of(), OptionalInt.of(decksAmong(cells)));
        }
        List<Answer> answers = new ArrayList<>(cells.size());
        CellSet shot = record.shotBy(move.player());
        for (Cell cell : cells) {
            int index = table.grid().index(cell);
            answers.add(shot.contains(index) ? Answer.WASTED : answer(cell, shot));
            shot = shot.plus(index);
        }
        return record.after(move, cells, answers, OptionalInt.empty());
    }

    /** Answers the first shot at a cell. */
    Answer answer(Cell target, CellSet shotBefore) {
        int index = table.grid().index(target);
        int found = occupant[index];
        if (found == WATER) {
            return Answer.MISS;
        }
        if (found == MINE) {
            return Answer.mine(table, target);
        }
        Hull hull = hulls[found - 1];
        return isLastOf(hull.keel(), index, shotBefore) ? hull.sinking() : hull.hit();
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
