/** Moves and their answers. */
@NullMarked
package io.github.battleship4j.notation.moves;

import org.jspecify.annotations.NullMarked;
