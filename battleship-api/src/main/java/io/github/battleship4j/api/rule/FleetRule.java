package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import java.util.List;

/** A rule that sees its owner's fleet, and can only forbid. What it says reaches that player alone. */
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
}
