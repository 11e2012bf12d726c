package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.internal.Implemented;
import java.util.List;
import java.util.Optional;

/**
 * All that both players know, as a rule sees and changes it. Each change returns another standing.
 *
 * <p>Once every rule has had its say, a player who owes turns pays one instead of playing, and one who has no more turns
 * is passed over. When neither has any, the higher score wins.
 */
public sealed interface Standing extends GameState permits Implemented.OfStanding {
    /** {@return the game before the latest move, if one has been made} */
    Optional<Standing> previous();

    /**
     * {@return a public counter, which is 0 until it is set}
     *
     * @param player whose
     * @param name as it was set
     */
    int counter(Player player, String name);

    /**
     * {@return this standing with a public counter set}
     *
     * @param player whose
     * @param name usually the rule's key. One that starts with a dot is left out of {@link #counters}, and off screens.
     * @param value any number
     */
    Standing withCounter(Player player, String name, int value);

    /**
     * {@return whether a cell has been shot, so that it cannot be shot again; true for an island}
     *
     * @param owner whose waters
     * @param cell a cell of the board
     */
    boolean isShot(Player owner, Cell cell);

    /**
     * {@return this standing with a cell that may be shot again} A hit on it no longer counts.
     *
     * @param owner whose waters
     * @param cell a cell of the board
     */
    Standing reopen(Player owner, Cell cell);

    /**
     * {@return how many of a player's decks are told to be hit}
     *
     * @param owner whose ships
     */
    int hitCount(Player owner);

    /**
     * {@return the class of each ship that is told to be sunk} Where the answers leave a class open, it is the one of
     * fewest points that fits.
     *
     * @param owner whose ships
     */
    List<ShipClass> sunk(Player owner);

    /**
     * {@return whether the answers have destroyed a whole fleet}
     *
     * @param owner whose
     */
    boolean isDestroyed(Player owner);

    /**
     * {@return this standing in play, even if it was over, with a player on turn}
     *
     * @param player who moves next
     */
    Standing withTurn(Player player);

    /**
     * {@return this standing with turns for a player to sit out}
     *
     * @param player who owes them
     * @param turns from 0 to 1,000,000, in place of {@link #turnsOwed}
     */
    Standing withTurnsOwed(Player player, int turns);

    /**
     * {@return whether a player has turns left, and a cell to shoot at}
     *
     * @param player either player
     */
    boolean hasTurns(Player player);

    /**
     * {@return this standing with no more turns for a player}
     *
     * @param player either player
     */
    Standing withoutTurns(Player player);

    /**
     * {@return this standing with a move that must be made before any other} It takes nobody's turn. Several are made in
     * the order in which they were demanded.
     *
     * @param player who must make it
     * @param action the key of one of that player's {@linkplain Action actions}
     */
    Standing withDemand(Player player, String action);

    /**
     * {@return this standing as the end of the game}
     *
     * @param winner who has won
     */
    Standing wonBy(Player winner);

    /** {@return this standing as the end of the game, with no winner} */
    Standing drawn();
}
