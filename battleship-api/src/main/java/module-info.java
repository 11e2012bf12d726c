/**
 * The values and interfaces of battleship4j. Begin with five of them:
 *
 * <ul>
 *   <li>{@link io.github.battleship4j.api.RuleSet} says which game is played;
 *   <li>{@link io.github.battleship4j.api.Cell} is a square of the board;
 *   <li>{@link io.github.battleship4j.api.Fleet} is where one player's ships lie;
 *   <li>{@link io.github.battleship4j.api.Game} takes a move and returns the next game;
 *   <li>{@link io.github.battleship4j.api.ShotResult} is the answer to a shot.
 * </ul>
 *
 * <p>A game knows both fleets, so it stays with the referee. Hand a {@link io.github.battleship4j.api.PlayerView} to a
 * screen or a bot, and use a {@link io.github.battleship4j.api.Sheet} where there is no referee. All of them come from
 * {@code io.github.battleship4j.Battleship}.
 *
 * <p>The package {@link io.github.battleship4j.api} sorts the rest by what you need them for.
 */
@SuppressWarnings("module") // The module that the last line names is compiled after this one.
module io.github.battleship4j.api {
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.battleship4j.api;
    exports io.github.battleship4j.api.rule;
    exports io.github.battleship4j.api.internal to
            io.github.battleship4j;
}
