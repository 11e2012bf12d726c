/**
 * The battleship4j engine. Begin with five types: {@link io.github.battleship4j.api.RuleSet}, {@link
 * io.github.battleship4j.api.Cell}, {@link io.github.battleship4j.api.Fleet}, {@link io.github.battleship4j.api.Game}
 * and {@link io.github.battleship4j.api.ShotResult}. The classes of this module make and use them:
 *
 * <dl>
 *   <dt>The core
 *   <dd>{@link io.github.battleship4j.Battleship} starts games and places fleets, and {@link io.github.battleship4j.Bots} play them.
 *   <dt>Variants
 *   <dd>{@link io.github.battleship4j.Rules} makes the rules that can be added, and checks your own.
 *   <dt>Text
 *   <dd>{@link io.github.battleship4j.Notation} reads and writes text and pictures, and {@link io.github.battleship4j.PlainData} values for JSON.
 *   <dt>Fair play
 *   <dd>{@link io.github.battleship4j.FairPlay} commits to a fleet and audits a game.
 *   <dt>Solvers
 *   <dd>{@link io.github.battleship4j.Analysis} gives odds and reviews, and {@link io.github.battleship4j.Puzzles} solves and makes puzzles.
 * </dl>
 */
module io.github.battleship4j {
    requires transitive io.github.battleship4j.api;
    requires static org.jspecify;

    exports io.github.battleship4j;
}
