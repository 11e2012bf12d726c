package io.github.battleship4j.api;

import java.util.List;
import java.util.Optional;

/**
 * A game as one player knows it: both grids as a paper player keeps them. It does not hold the enemy's fleet until the
 * game is over, so it is safe to hand to that player, a screen or a bot. Only the library implements this interface.
 */
public interface PlayerView extends GameState {
    /** {@return whose view this is} */
    Player player();

    /** {@return this player's own fleet} */
    Fleet fleet();

    /** {@return the enemy's fleet, once a refereed game is over} */
    Optional<Fleet> enemyFleet();

    /**
     * {@return what is drawn in one cell}
     *
     * @param owner whose waters: this player for the own grid, the opponent for the grid that this player shoots at
     * @param cell a cell of the board
     * @throws RuleViolationException if the cell is off the board
     */
    Mark mark(Player owner, Cell cell);

    /**
     * {@return the classes that have ships not known to be sunk, each with the number of those} Where a sinking tells
     * neither a name nor the cells, no class is struck off and only {@link #sunkCount} grows. Where it tells the cells
     * alone, the first class of that shape is struck off, and one that may not be mirrored before one that may.
     *
     * @param owner whose ships
     */
    List<ShipClass> shipsAfloat(Player owner);

    /**
     * {@return how many ships are known to be sunk}
     *
     * @param owner whose ships
     */
    int sunkCount(Player owner);
}
