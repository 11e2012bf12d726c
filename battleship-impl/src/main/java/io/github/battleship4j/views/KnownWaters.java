package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.placement.FleetCheck;
import java.util.List;

/** One player's waters between moves, as a game or a view holds them. */
public interface KnownWaters extends Implemented.OfWaters {
    Fleet placed();

    Notes notes();

    /** With their cells, oldest first. */
    List<Move> secretMoves();

    /** What they were at an earlier moment of the same game. */
    KnownWaters at(Standing then);

    /** These waters with a new move in hand, and nothing answered yet. */
    KnownWaters inMove(Standing now, Move move);

    /** As {@link GameState#check}, with what only the owner knows. */
    List<Violation> check(Standing now, Move move);

    /** As {@link GameState#targets}, with what only the owner knows. */
    List<Cell> targets(Standing now);

    @Override
    default int counter(String name) {
        return notes().counters().get(name, 0);
    }

    @Override
    default List<Cell> cells(String name) {
        return notes().cells().get(name, List.of());
    }

    @Override
    default List<Violation> check(Fleet fleet) {
        return FleetCheck.of(standing().rules(), owner(), fleet).violationsSoFar();
    }

    /** What the owner has, which under added rules may be less than the enemy must expect. */
    default Side side() {
        return FleetCheck.sideOf(standing().rules(), owner(), placed());
    }
}
