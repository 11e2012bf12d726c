package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;

/**
 * A game as its referee knows it. Each step returns the next game and leaves this one as it was, so a refused step
 * changes nothing. It holds both fleets: give players a {@link #viewFor view} instead. {@code toString} shows neither
 * fleet.
 *
 * <p>Games are equal when their rules, first player, fleets, moves and tags are.
 */
public sealed interface Game extends GameState permits Implemented.OfGame {
    /**
     * {@return the game with a player's whole fleet placed, instead of what was there} Play begins when both fleets are
     * complete.
     *
     * @param player its owner
     * @param fleet exactly the ships and mines of that player's side
     * @throws RuleViolationException if the fleet is illegal or play has begun
     */
    Game place(Player player, Fleet fleet);

    /**
     * {@return the game with one more ship placed}
     *
     * @param player its owner
     * @param ship one that the fleet still lacks
     * @throws RuleViolationException if the ship is illegal there or play has begun
     */
    Game place(Player player, Ship ship);

    /**
     * {@return the game with one more mine placed}
     *
     * @param player its owner
     * @param cell where it lies
     * @throws RuleViolationException if the mine is illegal there or play has begun
     */
    Game placeMine(Player player, Cell cell);

    /**
     * {@return the game with one more extra bought or hidden}
     *
     * @param player its owner
     * @param extra one of {@link Placement#extras}
     * @throws RuleViolationException if the rules do not offer it or play has begun
     */
    Game placeExtra(Player player, Fleet.Extra extra);

    /**
     * {@return the game with a player's board empty again}
     *
     * @param player its owner
     * @throws RuleViolationException if play has begun
     */
    Game clearFleet(Player player);

    /**
     * {@return the game after a single shot} For a volley, {@link #play} a {@link Move#fire(Player, List)}.
     *
     * @param player who shoots
     * @param cell the target
     * @throws RuleViolationException if the shot is illegal
     */
    default Game fire(Player player, Cell cell) {
        return play(SharedShots.move(player, cell));
    }

    /**
     * {@return the game after a single shot at a cell that is named in the rules' letters}
     *
     * @param player who shoots
     * @param cell the target, such as {@code B6}, as {@link RuleSet#parseCell} reads it
     * @throws NotationException if the text is no cell
     * @throws RuleViolationException if the shot is illegal
     */
    default Game fire(Player player, String cell) {
        return fire(player, rules().parseCell(cell));
    }

    /**
     * {@return the game won by the other player}
     *
     * @param player who gives up, on turn or not
     * @throws RuleViolationException if the game is not in play
     */
    default Game resign(Player player) {
        return play(Move.resign(player));
    }

    /**
     * {@return the game won by the other player, by the host's decision} The library has no clock: call this when yours runs
     * out, or a player is gone. To keep the reason, {@link #play} a {@link Move#forfeit(Player, String)}.
     *
     * @param player who loses, on turn or not, in play or still placing
     * @throws RuleViolationException if the game is over
     */
    default Game forfeit(Player player) {
        return play(Move.forfeit(player));
    }

    /**
     * {@return the game after a move of any kind}
     *
     * @param move a shot, a volley, an ability, a resignation or a forfeit
     * @throws RuleViolationException with the reasons that {@link #check} gives, if there are any
     */
    Game play(Move move);

    /**
     * {@return the game after a bot has moved for the player on turn} The bot gets that player's view, and a seed that
     * nobody can guess.
     *
     * @param bot any bot, trusted or not
     * @throws RuleViolationException if the game is not in play, or the move is illegal or for the other player
     */
    Game play(Bot bot);

    /**
     * {@return the game as {@link #play(Bot)} makes it, but the same for the same seed}
     *
     * @param bot any bot, trusted or not
     * @param seed for the bot, so not one that hides a fleet
     * @throws RuleViolationException if the game is not in play, or the move is illegal or for the other player
     */
    Game play(Bot bot, long seed);

    /**
     * {@return the game as it was before the latest move} Placing is not a move.
     *
     * @throws RuleViolationException if no move has been made
     */
    Game undo();

    /**
     * {@return what a player has placed, with names and vital cells filled in} This is that player's secret.
     *
     * @param player its owner
     */
    Fleet fleet(Player player);

    /**
     * {@return all that one player may know, and nothing else}
     *
     * @param player who is looking
     */
    PlayerView viewFor(Player player);

    /**
     * {@return the game with a tag of the host's set, such as a clock or a player's name} Moves and {@link #undo} keep it, and no view gets it.
     *
     * @param name one visible line of at most {@link Limits#TEXT_LENGTH} characters
     * @param text the same; an empty one removes the tag
     * @throws RuleViolationException if either is no such line, or past {@link Limits#TAGS}
     */
    Game withTag(String name, String text);
}
