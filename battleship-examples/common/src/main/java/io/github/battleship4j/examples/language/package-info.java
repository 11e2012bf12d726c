/** English and Russian for the examples, from the resource files under {@code language/}. */
@NullMarked
package io.github.battleship4j.examples.language;

import org.jspecify.annotations.NullMarked;
