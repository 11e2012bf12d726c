/**
 * The values of a game of Battleship, by what you need them for.
 *
 * <dl>
 *   <dt>The core, to begin with
 *   <dd>{@link io.github.battleship4j.api.RuleSet}, {@link io.github.battleship4j.api.Cell}, {@link io.github.battleship4j.api.Fleet}, {@link io.github.battleship4j.api.Game}, {@link io.github.battleship4j.api.ShotResult}
 *   <dt>The rest of a game
 *   <dd>{@link io.github.battleship4j.api.Player}, {@link io.github.battleship4j.api.Ship}, {@link io.github.battleship4j.api.Placement}, {@link io.github.battleship4j.api.Move}, {@link io.github.battleship4j.api.MoveResult}, {@link io.github.battleship4j.api.Outcome}, {@link io.github.battleship4j.api.Event}, {@link io.github.battleship4j.api.PlayerView}, {@link io.github.battleship4j.api.GameView}, {@link io.github.battleship4j.api.Mark}, {@link io.github.battleship4j.api.Bot}
 *   <dt>Variants
 *   <dd>{@link io.github.battleship4j.api.Side}, {@link io.github.battleship4j.api.ShipClass}, {@link io.github.battleship4j.api.Shape}, {@link io.github.battleship4j.api.Board}, {@link io.github.battleship4j.api.Ability}, {@link io.github.battleship4j.api.Area}, {@link io.github.battleship4j.api.Shots}, and the enums of the rule set's methods. A rule of your own is in {@link io.github.battleship4j.api.rule}.
 *   <dt>Text
 *   <dd>{@link io.github.battleship4j.api.Letters}, {@link io.github.battleship4j.api.Message}
 *   <dt>Fair play
 *   <dd>{@link io.github.battleship4j.api.Sheet}, {@link io.github.battleship4j.api.Commitment}, {@link io.github.battleship4j.api.Salt}, {@link io.github.battleship4j.api.Audit}
 *   <dt>Solvers
 *   <dd>{@link io.github.battleship4j.api.Odds}, {@link io.github.battleship4j.api.GameSampler}, {@link io.github.battleship4j.api.FleetSource}, {@link io.github.battleship4j.api.Habits}, {@link io.github.battleship4j.api.Review}, {@link io.github.battleship4j.api.Puzzle}
 * </dl>
 *
 * <p>Everything here, builders apart, is immutable and thread-safe, and so is every collection that a method returns.
 * No method accepts or returns {@code null}. The prefixes mean what they mean in {@code java.time}: {@code of} builds a
 * value, {@code parse} reads one from text, and {@code with} returns a changed copy.
 *
 * <p>A {@code check} method returns every {@link io.github.battleship4j.api.Violation} and throws nothing. The method
 * that applies the same thing throws a {@link io.github.battleship4j.api.RuleViolationException} that holds them. Text
 * that cannot be read gives a {@link io.github.battleship4j.api.NotationException}.
 *
 * <p>Later versions may add enum constants and interface methods. Give a {@code switch} a default branch. You
 * implement {@code Bot} and the rules of {@link io.github.battleship4j.api.rule}; every other interface is sealed.
 */
@NullMarked
package io.github.battleship4j.api;

import org.jspecify.annotations.NullMarked;
