package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.VolleyAnswer;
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
        Move written = record.asWritten(move);
        List<Cell> cells = record.cellsReachedBy(move);
        // A volley is a strike at cells of the player's own choice.
        return switch (record.kindOf(move).orElse(Ability.Kind.STRIKE)) {
            case STRIKE -> shoot(record, written, cells);
            case RUN -> shoot(record, written, upToFirstTarget(cells));
            case SCAN -> MoveResult.ofScan(written, decksAmong(cells).size());
            case DETECT -> MoveResult.ofScan(written, decksAmong(cells).isEmpty() ? 0 : 1);
            case REVEAL -> MoveResult.ofReveal(written, decksAmong(cells));
            case RANGE ->
                MoveResult.ofScan(
                        written,
                        stepsToNearestDeck(record, move.player(), move.cells().get(0)));
        };
    }

    private MoveResult shoot(GameRecord record, Move move, List<Cell> cells) {
        RuleSet rules = setup.rules();
        Player shooter = move.player();
        List<ShotResult> shots = new ArrayList<>(cells.size());
        CellSet shotCells = record.shotBy(shooter);
        for (Cell cell : cells) {
            int index = setup.grid().index(cell);
            if (shotCells.contains(index)) {
                shots.add(AnswerFilter.wasted(shooter, cell));
            } else if (targets[index] == null && rules.nearMiss() != NearMiss.NONE) {
                shots.add(AnswerFilter.miss(
                        rules,
                        shooter,
                        cell,
                        decksAmong(setup.grid().round(cell)).size()));
            } else {
                shots.add(answer(shooter, cell, index, shotCells));
            }
            shotCells = shotCells.plus(index);
        }
        return rules.volleyAnswer() == VolleyAnswer.TOTALS && !shots.isEmpty()
                ? MoveResult.ofTotals(move, AnswerFilter.pooled(rules, shooter, shots))
                : MoveResult.of(move, shots);
    }

    private List<Cell> upToFirstTarget(List<Cell> cells) {
        for (int at = 0; at < cells.size(); at++) {
            if (targets[setup.grid().index(cells.get(at))] != null) {
                return cells.subList(0, at + 1);
            }
        }
        return cells;
    }

    /** A game in play always has an unshot deck on the side that is shot at. */
    private int stepsToNearestDeck(GameRecord record, Player shooter, Cell aim) {
        return fleet.ships().stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(deck -> !record.hasShot(shooter, deck))
                .mapToInt(deck -> Math.abs(deck.column() - aim.column()) + Math.abs(deck.row() - aim.row()))
                .min()
                .orElseThrow();
    }

    /** Answers the first shot at a cell, which comes with its number. */
    ShotResult answer(Player shooter, Cell cell, int index, CellSet shotBefore) {
        Target target = targets[index];
        if (target == null) {
            return AnswerFilter.miss(shooter, cell);
        }
        return shotBefore.lacksOneOf(target.fatalCells()) ? target.ifLast() : target.usually();
    }

    private List<Cell> decksAmong(List<Cell> cells) {
        List<Cell> decks = new ArrayList<>();
        for (Cell cell : cells) {
            Target target = targets[setup.grid().index(cell)];
            if (target != null && target.usually().isHit()) {
                decks.add(cell);
            }
        }
        return decks;
    }
}
