/** Tries a user's rules out, for that user's own tests. */
@NullMarked
package io.github.battleship4j.trial;

import org.jspecify.annotations.NullMarked;
