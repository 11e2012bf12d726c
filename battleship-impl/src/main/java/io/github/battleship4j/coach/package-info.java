/** Goes through a game again, and judges one player's moves by the odds before each. */
@NullMarked
package io.github.battleship4j.coach;

import org.jspecify.annotations.NullMarked;
