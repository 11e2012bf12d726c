/** A campaign played by a simple policy and two bots. */
@NullMarked
package io.github.battleship4j.examples.autoplay;

import org.jspecify.annotations.NullMarked;
