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
import io.github.battleship4j.grid.CellGroup;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's secret: a fleet, with its answers worded once for all the games that share it. */
final class HiddenFleet {
    /** What a deck or a mine answers: {@code ifLast} when just one of the fatal cells is left, else {@code usually}. */
    private record Target(ShotResult usually, CellGroup fatalCells, ShotResult ifLast) {}

    private final GameSetup setup;
    private final Fleet fleet;
    /** By cell number, with null for water. */
    private final @Nullable Target[] targets;

    /** The fleet must be legal so far, and resolved. */
    HiddenFleet(GameSetup setup, Player owner, Fleet fleet) {
        this.setup = setup;
        this.fleet = fleet;
        Grid grid = setup.grid();
        targets = new Target[grid.size()];
        for (Ship ship : fleet.ships()) {
            lay(ship, classNameOf(ship, setup.rules().side(owner)), owner.opponent());
        }
        for (Cell mine : fleet.mines()) {
            ShotResult blast = AnswerFilter.mine(setup, owner.opponent(), mine);
            targets[grid.index(mine)] = new Target(blast, grid.group(List.of(mine)), blast);
        }
    }

    private void lay(Ship ship, String name, Player shooter) {
        Grid grid = setup.grid();
        CellGroup fatalCells = grid.group(fatalCells(ship));
        List<Cell> settled = grid.settledBy(ship.cells());
        for (Cell deck : ship.cells()) {
            ShotResult hit = AnswerFilter.hit(setup, shooter, deck, name);
            boolean isFatal = ship.vital().map(deck::equals).orElse(true);
            ShotResult ifLast = isFatal ? AnswerFilter.sinking(setup, shooter, deck, name, ship.cells(), settled) : hit;
            targets[grid.index(deck)] = new Target(hit, fatalCells, ifLast);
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

    /** Answers a legal move. A resignation reaches no cell, so it gets no answer. */
    MoveResult answer(GameRecord record, Move move) {
        List<Cell> cells = record.cellsReachedBy(move);
        if (record.isScan(move)) {
            return MoveResult.ofScan(record.asWritten(move), decksAmong(cells));
        }
        Player shooter = move.player();
        List<ShotResult> shots = new ArrayList<>(cells.size());
        CellSet shotCells = record.shotBy(shooter);
        for (Cell cell : cells) {
            int index = setup.grid().index(cell);
            shots.add(
                    shotCells.contains(index)
                            ? AnswerFilter.wasted(shooter, cell)
                            : answer(shooter, cell, index, shotCells));
            shotCells = shotCells.plus(index);
        }
        return MoveResult.of(record.asWritten(move), shots);
    }

    /** Answers the first shot at a cell, which comes with its number. */
    ShotResult answer(Player shooter, Cell cell, int index, CellSet shotBefore) {
        Target target = targets[index];
        if (target == null) {
            return AnswerFilter.miss(shooter, cell);
        }
        return shotBefore.lacksOneOf(target.fatalCells()) ? target.ifLast() : target.usually();
    }

    private int decksAmong(List<Cell> cells) {
        return (int) cells.stream()
                .map(cell -> targets[setup.grid().index(cell)])
                .filter(target -> target != null && target.usually().isHit())
                .count();
    }
}
