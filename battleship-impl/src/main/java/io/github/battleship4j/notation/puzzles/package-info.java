/** Solitaire puzzles. */
@NullMarked
package io.github.battleship4j.notation.puzzles;

import org.jspecify.annotations.NullMarked;
