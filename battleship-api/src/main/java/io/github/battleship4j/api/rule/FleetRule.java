package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import java.util.List;
import java.util.OptionalInt;

/** A rule that sees its owner's fleet, and says what it must be and may do. What it says reaches that player alone. */
public interface FleetRule extends Rule {
    /**
     * {@return every reason why a fleet is illegal that placing more could not cure}
     *
     * @param soFar a whole or partial fleet that lies on the board, with its names filled in
     * @param owner whose it is
     * @param rules the game
     */
    default List<Violation> checkFleet(Fleet soFar, Player owner, RuleSet rules) {
        return List.of();
    }

    /**
     * {@return every reason why the owner's own waters forbid a move that is otherwise legal}
     *
     * @param move one of the owner's
     * @param own the owner's waters before it
     */
    default List<Violation> checkMove(Move move, Waters own) {
        return List.of();
    }

    /**
     * {@return the extras that the owner may still hide or buy with a fleet} Any other extra is refused.
     *
     * @param soFar a whole or partial fleet
     * @param owner whose it is
     * @param rules the game
     */
    default List<Fleet.Extra> offers(Fleet soFar, Player owner, RuleSet rules) {
        return List.of();
    }

    /**
     * {@return what the owner may still spend, if this rule has a budget} A screen shows it, and as an extra's price what
     * one more would take from it.
     *
     * @param soFar a whole or partial fleet, which may be over the budget
     */
    default OptionalInt budgetLeft(Fleet soFar) {
        return OptionalInt.empty();
    }

    /**
     * {@return what a fleet still lacks under this rule before play can begin}
     *
     * @param fleet a whole or partial fleet
     * @param owner whose it is
     * @param rules the game
     */
    default List<Violation> missing(Fleet fleet, Player owner, RuleSet rules) {
        return List.of();
    }

    /**
     * {@return the ships, mines and abilities that a fleet's extras give its owner} The enemy knows only the usual side, which
     * must hold them all.
     *
     * @param fleet a whole or partial fleet
     * @param usual the side without this rule
     */
    default Side side(Fleet fleet, Side usual) {
        return usual;
    }

    /**
     * {@return whether ships of a class may touch any ship or mine}
     *
     * @param ships one of the owner's classes
     */
    default boolean mayTouch(ShipClass ships) {
        return false;
    }
}
