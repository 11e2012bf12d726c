package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/**
 * Where one opponent has put each class of ship: how often on the edge or in a corner, on which side, in which direction,
 * and how near the others. For the champion it also holds the latest games, with the shots of both sides. Its size is
 * bounded, however many games it has seen. {@code io.github.battleship4j.Bots} makes and uses it.
 */
public sealed interface Habits permits Implemented.OfHabits {
    /**
     * {@return these habits with one more fleet seen}
     *
     * @param fleet a whole fleet of that opponent, such as a finished game shows
     * @throws RuleViolationException if it is not legal under the rules that the habits are for
     */
    Habits plus(Fleet fleet);

    /**
     * {@return these habits with one more game seen: the opponent's fleet, and where both sides shot} A game that ended before
     * the opponent had a whole fleet adds nothing.
     *
     * @param finished the view of whoever faced that opponent, in either seat if the sides are equal
     * @throws RuleViolationException if the view does not show the enemy's fleet, or is of another board or fleet
     */
    Habits plus(PlayerView finished);

    /** {@return how many fleets have been seen} */
    int fleetCount();

    /** {@return the text that {@code Bots.parseHabits} reads} */
    @Override
    String toString();
}
