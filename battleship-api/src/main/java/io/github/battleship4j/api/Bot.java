package io.github.battleship4j.api;

/**
 * A computer player. It sees what a person in its seat would see, and may be a lambda:
 *
 * <pre>{@code
 * Bot inOrder = (view, seed) -> Move.fire(view.player(), view.targets().subList(0, view.shotsThisTurn()));
 * }</pre>
 */
@FunctionalInterface
public interface Bot {
    /**
     * {@return a legal move for the view's player} The same view and seed should give the same move.
     *
     * @param view a game in play, with its player on turn
     * @param seed the source of every random choice; one seed may serve a whole game
     */
    Move choose(PlayerView view, long seed);
}
