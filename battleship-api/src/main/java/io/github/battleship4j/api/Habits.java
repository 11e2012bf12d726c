package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/**
 * Where one opponent has put each class of ship: how often on the edge or in a corner, on which side, in which direction,
 * and how near the others. It is a few counts, however many fleets it has seen. {@code io.github.battleship4j.Bots} makes
 * and uses it.
 */
public sealed interface Habits permits Implemented.OfHabits {
    /**
     * {@return these habits with one more fleet seen}
     *
     * @param fleet a whole fleet of that opponent, such as a finished game shows
     * @throws RuleViolationException if it is not legal under the rules that the habits are for
     */
    Habits plus(Fleet fleet);

    /** {@return how many fleets have been seen} */
    int fleetCount();

    /** {@return the text that {@code Bots.parseHabits} reads} */
    @Override
    String toString();
}
