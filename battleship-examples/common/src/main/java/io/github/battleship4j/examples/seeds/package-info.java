/** Many seeds from one. */
@NullMarked
package io.github.battleship4j.examples.seeds;

import org.jspecify.annotations.NullMarked;
