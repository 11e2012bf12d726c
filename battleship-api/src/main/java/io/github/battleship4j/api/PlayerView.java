package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.ShotRule;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game as one player knows it: both grids as a paper player keeps them. It does not hold the enemy's fleet until the
 * game is over, so it is safe to hand to that player, a screen or a bot.
 */
public sealed interface PlayerView extends GameView permits Implemented.OfPlayerView {
    @Override
    PlayerView withTag(String name, String text);

    /** {@return whose view this is} */
    Player player();

    /** {@return this player's own fleet, as it was placed} */
    Fleet fleet();

    /** {@return the enemy's fleet, once a refereed game is over} */
    Optional<Fleet> enemyFleet();

    /** {@return this player's {@linkplain Action.Target#OWN_IN_SECRET secret} moves with their cells, oldest first} */
    List<Move> secretMoves();

    /** {@return the secret counters that added rules keep in this player's waters, in the order of their names} */
    Map<String, Integer> secretCounters();

    /** {@return the cells of this player's waters that added rules {@linkplain ShotRule#defended defend} now, in reading order} */
    List<Cell> defended();

    /**
     * {@return this player's legal moves, those of equal effect once; none unless the player is on turn} The shots come
     * first, each volley in reading order. Resigning and wasted shots are left out. Where there are more volleys than
     * {@link Limits#LISTED_MOVES}, it lists only enough to cover every target: make your own from {@link #targets}.
     */
    List<Move> legalMoves();
}
