package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import java.util.List;
import java.util.Map;

/**
 * A rule that sees only what both players know. It forbids moves, keeps public counters, decides the turn and ends the
 * game. It cannot leak a ship, and it leaves the odds exact.
 */
public interface TurnRule extends Rule {
    /**
     * {@return every reason why this rule forbids a move that is otherwise legal} A cell that is forbidden as a single
     * shot is left out of {@link GameState#targets}.
     *
     * @param move one of the owner's, and never a resignation
     * @param before the game
     */
    default List<Violation> check(Move move, Standing before) {
        return List.of();
    }

    /**
     * {@return whether this rule allows what the paper game refuses} It is asked only about {@link
     * Violation.Kind#ALREADY_SHOT} and {@link Violation.Kind#WRONG_SHOT_COUNT}.
     *
     * @param refusal what is wrong with the move
     * @param move one of the owner's
     * @param before the game
     */
    default boolean waives(Violation.Kind refusal, Move move, Standing before) {
        return false;
    }

    /**
     * {@return how many shots the owner's turn has, at least 1}
     *
     * @param now the game, with the owner on turn
     * @param usual the number without this rule
     */
    default int shots(Standing now, int usual) {
        return usual;
    }

    /**
     * {@return the game after a move of the owner's}
     *
     * @param heard the move with its answers
     * @param before the game before it
     * @param usual the game after it without this rule; return it, or what its methods make of it
     */
    default Standing after(MoveResult heard, Standing before, Standing usual) {
        return usual;
    }

    /**
     * {@return the game after a move of the other player's}
     *
     * @param heard the move with its answers
     * @param before the game before it
     * @param usual the game after it without this rule; return it, or what its methods make of it
     */
    default Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return usual;
    }

    /**
     * {@return the game as play begins, whoever is on turn} It is for counters.
     *
     * @param owner whose rule it is
     * @param usual the game without this rule
     */
    default Standing gameBegins(Player owner, Standing usual) {
        return usual;
    }

    /**
     * {@return the game as a turn of the owner's begins, the first one too} It is for counters. Under rounds both players'
     * turns begin with the round.
     *
     * @param owner whose turn
     * @param usual the game without this rule
     */
    default Standing turnBegins(Player owner, Standing usual) {
        return usual;
    }

    /**
     * {@return the owner's score}
     *
     * @param owner whose
     * @param now the game
     * @param usual the score without this rule
     */
    default int score(Player owner, Standing now, int usual) {
        return usual;
    }

    /** {@return what this rule takes for a use of each ability or action, by its name, for a screen to show} */
    default Map<String, Integer> costs() {
        return Map.of();
    }
}
