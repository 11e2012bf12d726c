/** The {@code battleship} command. {@link io.github.battleship4j.examples.cli.Main} lists a class for each subcommand. */
@NullMarked
package io.github.battleship4j.examples.cli;

import org.jspecify.annotations.NullMarked;
