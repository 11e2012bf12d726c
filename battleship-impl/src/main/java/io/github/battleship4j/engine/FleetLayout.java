package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.grid.CellGroup;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.Losses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lies on each cell of one player's waters. Its answers are worded once, for all the games that share it. */
final class FleetLayout {
    /** A mine is a piece with no ship. */
    private record Piece(Optional<Ship> ship, CellGroup cells) {}

    private final GameSetup setup;
    private final Player owner;
    private final Fleet placed;
    private final Fleet fleet;

    /** By cell number, with null for water. */
    private final @Nullable Piece[] pieces;

    /** A hit and a sinking for each cell, as far as they have been asked for. Threads that race write equal values. */
    private final @Nullable ShotResult[] answers;

    FleetLayout(GameSetup setup, Player owner, Fleet placed, Fleet fleet) {
        this.setup = setup;
        this.owner = owner;
        this.placed = placed;
        this.fleet = fleet;
        pieces = new Piece[setup.grid().size()];
        answers = new ShotResult[2 * pieces.length];
        fleet.ships().forEach(ship -> lay(Optional.of(ship), ship.cells()));
        fleet.mines().forEach(mine -> lay(Optional.empty(), List.of(mine)));
    }

    private void lay(Optional<Ship> ship, List<Cell> cells) {
        Piece piece = new Piece(ship, setup.grid().group(cells));
        for (Cell cell : cells) {
            int index = setup.indexOf(cell);
            if (pieces[index] != null || setup.grid().islands().contains(index)) {
                throw new IllegalArgumentException("a ship or a mine lies on another, or on an island");
            }
            pieces[index] = piece;
        }
    }

    /** The paper game's answer to the first shot at a cell. */
    Outcome outcomeAt(int index, CellSet shotBefore) {
        Piece piece = pieces[index];
        if (piece == null) {
            return Outcome.MISS;
        }
        if (piece.ship().isEmpty()) {
            return Outcome.MINE;
        }
        return shotBefore.lacksOneOf(piece.cells()) ? Outcome.SUNK : Outcome.HIT;
    }

    ShotResult worded(Cell cell, int index, Outcome outcome) {
        if (outcome == Outcome.MISS) {
            return ShotResult.of(owner.opponent(), cell, outcome);
        }
        int slot = 2 * index + (outcome == Outcome.SUNK ? 1 : 0);
        if (outcome != Outcome.HIT && outcome != Outcome.SUNK) {
            return wordedAnew(cell, index, outcome);
        }
        ShotResult answer = answers[slot];
        if (answer == null) {
            answer = wordedAnew(cell, index, outcome);
            answers[slot] = answer;
        }
        return answer;
    }

    /** The name is the class's own string, since a bot could tell two ships apart by comparing names with ==. */
    private ShotResult wordedAnew(Cell cell, int index, Outcome outcome) {
        ShotResult bare = ShotResult.of(owner.opponent(), cell, outcome);
        return AnswerFilter.worded(
                setup.rules(),
                shipAt(index)
                        .filter(ship -> bare.isHit())
                        .map(ship -> bare.withShipName(classOf(ship).name()).withShipCells(ship.cells()))
                        .orElse(bare));
    }

    ShipClass classOf(Ship ship) {
        return setup.rules().side(owner).shipClass(Losses.classNameOf(ship)).orElseThrow();
    }

    Optional<Ship> shipAt(int index) {
        Piece piece = pieces[index];
        return piece == null ? Optional.empty() : piece.ship();
    }

    int firstCellOfShipAt(int index) {
        return setup.grid().index(shipAt(index).orElseThrow().cells().get(0));
    }

    Player owner() {
        return owner;
    }

    Fleet placed() {
        return placed;
    }

    Fleet fleet() {
        return fleet;
    }
}
