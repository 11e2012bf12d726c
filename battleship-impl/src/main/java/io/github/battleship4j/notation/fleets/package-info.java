/** Fleets, listed or drawn. */
@NullMarked
package io.github.battleship4j.notation.fleets;

import org.jspecify.annotations.NullMarked;
