package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What both players know of a game. All of it follows from the rules and the answers given so far.
 */
public sealed interface GameState permits Implemented.OfGameState, Game, GameView, Standing {
    /** {@return the rules being played} */
    RuleSet rules();

    /** {@return who has the first turn} */
    Player firstPlayer();

    /** {@return whether only the first player shoots, as in a puzzle, so that the turn never passes} */
    boolean isSolo();

    /** {@return whether the players are placing, playing or finished} */
    Phase phase();

    /** {@return whether the game has ended, with a winner or in a draw} */
    boolean isOver();

    /**
     * {@return whether a player's fleet is complete}
     *
     * @param player either player
     */
    boolean isReady(Player player);

    /** {@return who moves next; once the game is over, the winner, or after a draw the first player} */
    Player turn();

    /** {@return who has won; nobody while the game goes on, or if it is drawn} */
    Optional<Player> winner();

    /** {@return why the game ended, once it has} */
    Optional<Ending> ending();

    /** {@return how many shots the next volley must have; 0 unless the game is in play and no move is demanded} */
    int shotsThisTurn();

    /**
     * {@return the cells that the player on turn has not shot, in reading order; none unless the game is in play} Any
     * {@link #shotsThisTurn} of them make a legal move, unless an added rule forbids them together; those that it forbids
     * alone are left out. Dotted cells are among them, islands are not.
     */
    List<Cell> targets();

    /**
     * {@return the abilities that a player can still use, each with the charges that are left}
     *
     * @param player their owner
     */
    List<Ability> abilitiesLeft(Player player);

    /**
     * {@return how many turns a player has yet to sit out, as for mines}
     *
     * @param player either player
     */
    int turnsOwed(Player player);

    /**
     * {@return the {@linkplain ShipClass#points points} of the enemy ships that a player has sunk} Where the rules keep no
     * score and a sinking does not tell its class, it counts the least that it could.
     *
     * @param player who sank them
     */
    int score(Player player);

    /**
     * {@return a player's ammunition, if it is limited}
     *
     * @param player who shoots
     */
    OptionalInt shotsLeft(Player player);

    /**
     * {@return the public counters that added rules keep for a player, in the order of their names}
     *
     * @param player either player
     */
    Map<String, Integer> counters(Player player);

    /** {@return the key of the {@link Action} that the player on turn must use before any other move, if there is one} */
    Optional<String> demand();

    /** {@return how many moves have been made; a volley is one move} */
    int moveCount();

    /** {@return every move with its answers, oldest first} */
    List<MoveResult> history();

    /** {@return the latest move with its answers, if one has been made} */
    Optional<MoveResult> lastMove();

    /**
     * {@return the last answer of the latest move, unless it has no {@linkplain MoveResult#shots shots} or none was made} An
     * {@linkplain Action#isAutomatic automatic} move is passed over.
     */
    Optional<ShotResult> lastShot();

    /** {@return all that happened in the latest move that a player chose and in the automatic ones after it, in order} */
    List<Event> lastEvents();

    /**
     * {@return all that has happened since the game had so many moves, in order} It is for a screen that has fallen behind.
     *
     * @param moveCount an earlier {@link #moveCount}
     */
    List<Event> eventsSince(int moveCount);

    /**
     * {@return every reason why a move is illegal now; none if it is legal}
     *
     * @param move any move of either player
     */
    List<Violation> check(Move move);

    /** {@return both grids as someone sees them who has only heard the answers} It holds neither fleet, even at the end. */
    GameView spectatorView();

    /**
     * {@return the host's own texts by their names, in the order in which they were first set} They are saved with a game and mean
     * nothing to the rules. A view has only those that were set on that view.
     */
    default Map<String, String> tags() {
        return Map.of();
    }
}
