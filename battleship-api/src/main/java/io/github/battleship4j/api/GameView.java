package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;

/**
 * A game with its two grids, as someone sees it. A spectator's view is only this, and holds no fleet; a {@link
 * PlayerView} also shows that player's own ships.
 */
public sealed interface GameView extends GameState permits Implemented.OfGameView, PlayerView {
    /**
     * {@return what is drawn in one cell}
     *
     * @param owner whose waters, at which the other player shoots
     * @param cell a cell of the board
     * @throws RuleViolationException if the cell is off the board
     */
    Mark mark(Player owner, Cell cell);

    /**
     * {@return the marks of a whole grid, by row and then by column}
     *
     * @param owner whose waters
     */
    List<List<Mark>> marks(Player owner);

    /**
     * {@return the classes that may have ships afloat, each with the most that it can have} Where the answers leave open
     * which ship sank, every class that it could be stays in full.
     *
     * @param owner whose ships
     */
    List<ShipClass> shipsAfloat(Player owner);

    /**
     * {@return the classes that must have ships afloat, each with the least that it can have} It equals {@link
     * #shipsAfloat} where the class of every sunk ship is known.
     *
     * @param owner whose ships
     */
    List<ShipClass> shipsSurelyAfloat(Player owner);

    /**
     * {@return how many ships are known to be sunk}
     *
     * @param owner whose ships
     */
    int sunkCount(Player owner);

    /**
     * {@return the view with a tag that the host chooses to show}
     *
     * @param name one visible line of at most {@link Limits#TEXT_LENGTH} characters
     * @param text the same; an empty one removes the tag
     * @throws RuleViolationException if either is no such line, or past {@link Limits#TAGS}
     */
    GameView withTag(String name, String text);
}
