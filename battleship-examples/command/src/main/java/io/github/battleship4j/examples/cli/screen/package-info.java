/** Grids and moves as a terminal shows them. */
@NullMarked
package io.github.battleship4j.examples.cli.screen;

import org.jspecify.annotations.NullMarked;
