/**
 * Computer players, which see a {@link io.github.battleship4j.api.PlayerView} and keep nothing between moves.
 *
 * <p>A move begins with the {@code FleetProblem} that the answers leave. A {@code CellScorer}, which is all that differs
 * between the strategies, scores the cells. {@code VolleyPicker} shoots at the best ones, unless they are proved to be water.
 */
@NullMarked
package io.github.battleship4j.bots;

import org.jspecify.annotations.NullMarked;
