package io.github.battleship4j.api;

import java.util.List;

/**
 * A game with its two grids, as someone sees it. A spectator's view is only this, and holds no fleet; a {@link
 * PlayerView} also shows that player's own ships. Only the library implements this interface.
 */
public interface GameView extends GameState {
    /**
     * {@return what is drawn in one cell}
     *
     * @param owner whose waters, at which the other player shoots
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
