/** The commands in which bots play many games. */
@NullMarked
package io.github.battleship4j.examples.cli.simulation;

import org.jspecify.annotations.NullMarked;
