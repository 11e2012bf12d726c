/**
 * Where to begin. {@link io.github.battleship4j.Battleship} starts games and places fleets; the other classes here read
 * and write text and plain data, compute odds, play, solve puzzles, and audit. All of them are static functions over the values of {@link
 * io.github.battleship4j.api}: they keep no state, are thread-safe, and neither take nor return {@code null}.
 */
@NullMarked
package io.github.battleship4j;

import org.jspecify.annotations.NullMarked;
