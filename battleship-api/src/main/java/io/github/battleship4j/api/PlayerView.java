package io.github.battleship4j.api;

import java.util.Optional;

/**
 * A game as one player knows it: both grids as a paper player keeps them. It does not hold the enemy's fleet until the
 * game is over, so it is safe to hand to that player, a screen or a bot. Only the library implements this interface.
 */
public interface PlayerView extends GameView {
    /** {@return whose view this is} */
    Player player();

    /** {@return this player's own fleet} */
    Fleet fleet();

    /** {@return the enemy's fleet, once a refereed game is over} */
    Optional<Fleet> enemyFleet();
}
