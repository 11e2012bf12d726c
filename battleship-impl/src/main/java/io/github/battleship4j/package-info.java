/**
 * The classes to call, beginning with {@link io.github.battleship4j.Battleship}. All of them are static functions over the values of {@link
 * io.github.battleship4j.api}: they keep no state, are thread-safe, and neither take nor return {@code null}.
 */
@NullMarked
package io.github.battleship4j;

import org.jspecify.annotations.NullMarked;
