/**
 * Computer players, which see a {@link io.github.battleship4j.api.PlayerView} and keep nothing between moves.
 *
 * <p>A move is made in four steps. {@code Chart} reads the answers so far. {@code Berths} lists where each ship could
 * still lie. An {@code Aim}, which is all that differs between the levels, scores the cells. {@code Gunner} shoots at the
 * best ones, unless {@code Witness} proves that they are water.
 */
@NullMarked
package io.github.battleship4j.bots;

import org.jspecify.annotations.NullMarked;
