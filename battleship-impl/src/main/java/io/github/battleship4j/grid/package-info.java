/** Cells as numbers and sets of them as bits, with the other tricks that the layers above should not have to read. */
@NullMarked
package io.github.battleship4j.grid;

import org.jspecify.annotations.NullMarked;
