/**
 * The values of a game of Battleship. Begin with five of them:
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
 * <p>The rest of a game is {@link io.github.battleship4j.api.Player}, {@link io.github.battleship4j.api.Ship}, {@link
 * io.github.battleship4j.api.Placement}, {@link io.github.battleship4j.api.Move}, {@link
 * io.github.battleship4j.api.MoveResult}, {@link io.github.battleship4j.api.Outcome}, {@link
 * io.github.battleship4j.api.Mark} and {@link io.github.battleship4j.api.Bot}. The other types are for variants, and for
 * fair play, odds and puzzles: {@code RuleSet}, {@code FairPlay}, {@code Analysis} and {@code Puzzles} lead to them.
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
