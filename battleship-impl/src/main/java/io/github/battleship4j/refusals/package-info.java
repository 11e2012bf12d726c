/** The words in which the engine refuses a move. */
@NullMarked
package io.github.battleship4j.refusals;

import org.jspecify.annotations.NullMarked;
