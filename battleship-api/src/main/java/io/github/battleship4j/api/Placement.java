package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;

/**
 * The questions of a placement screen, for one player under one rule set.
 */
public sealed interface Placement permits Implemented.OfPlacement {
    /**
     * {@return every reason why a fleet is not ready to play; none if it is}
     *
     * @param fleet any fleet
     */
    List<Violation> check(Fleet fleet);

    /**
     * {@return every reason why a partial fleet is illegal so far} Missing ships and mines are no reason, and neither is
     * a lack of room for them.
     *
     * @param fleet what has been placed
     */
    List<Violation> checkSoFar(Fleet fleet);

    /**
     * {@return the classes that are still short, each with the number of ships that it lacks}
     *
     * @param fleet what has been placed
     */
    List<ShipClass> shipsLeft(Fleet fleet);

    /**
     * {@return how many mines are still to be placed}
     *
     * @param fleet what has been placed
     */
    int minesLeft(Fleet fleet);

    /**
     * {@return every place where a ship of a class would keep its distance from a partial fleet}
     *
     * @param fleet what has been placed
     * @param shipClass usually one of {@link #shipsLeft}
     */
    List<Ship> positions(Fleet fleet, ShipClass shipClass);

    /**
     * {@return every cell where a mine would keep its distance from a partial fleet, in reading order}
     *
     * @param fleet what has been placed
     */
    List<Cell> minePositions(Fleet fleet);

    /**
     * {@return a whole fleet that contains a partial one, with the rest placed at random}
     *
     * @param fleet what has been placed
     * @param seed the same seed gives the same fleet everywhere, so whoever guesses it knows the fleet
     * @throws RuleViolationException if the partial fleet is illegal, or it is proved that the rest cannot fit
     * @throws GaveUpException if the search ends with neither a fleet nor such a proof
     */
    Fleet complete(Fleet fleet, long seed);

    /**
     * {@return a whole fleet that contains a partial one, with the rest placed so that nobody can guess it}
     *
     * @param fleet what has been placed
     * @throws RuleViolationException if the partial fleet is illegal, or it is proved that the rest cannot fit
     * @throws GaveUpException if the search ends with neither a fleet nor such a proof
     */
    Fleet complete(Fleet fleet);

    /**
     * {@return the extras that added rules would let the player add to a fleet}
     *
     * @param fleet what has been placed
     */
    List<Fleet.Extra> extras(Fleet fleet);
}
