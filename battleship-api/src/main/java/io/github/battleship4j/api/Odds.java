package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The chance of a ship in each cell of one board, if every fleet that fits the rules and the answers is as likely as any
 * other.
 */
public sealed interface Odds permits Implemented.OfOdds {
    /**
     * {@return the chance, from 0 to 1, that a ship covers a cell} It is 1 for a deck that has been hit, so a shooter
     * compares only the {@link GameState#targets}. A mine is not a ship. An estimate is 0 or 1 only where the answers
     * prove it.
     *
     * @param cell a cell of the board
     * @throws RuleViolationException if the cell is off the board
     */
    double chance(Cell cell);

    /** {@return true if all layouts were counted, false if the chances were estimated from samples} */
    boolean isExact();

    /**
     * {@return the standard error of a cell's {@link #chance}; 0 where that is exact}
     *
     * @param cell a cell of the board
     * @throws RuleViolationException if the cell is off the board
     */
    double standardError(Cell cell);

    /** {@return the number of layouts, if the odds are exact} It is never an estimate. */
    Optional<BigInteger> layouts();

    /**
     * {@return the same odds for vital decks alone, if one of the ships has such a deck} Their {@link #chance} is that of a
     * deck which must be hit: a ship's vital one, or any deck of a ship without. Asked in turn, they return themselves.
     */
    default Optional<Odds> vitalDecks() {
        return Optional.empty();
    }
}
