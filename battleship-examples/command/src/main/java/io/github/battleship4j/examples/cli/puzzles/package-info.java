/** The {@code puzzle} command. */
@NullMarked
package io.github.battleship4j.examples.cli.puzzles;

import org.jspecify.annotations.NullMarked;
