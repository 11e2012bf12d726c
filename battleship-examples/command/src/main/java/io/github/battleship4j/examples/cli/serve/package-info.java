/** The command that starts the web game. */
@NullMarked
package io.github.battleship4j.examples.cli.serve;

import org.jspecify.annotations.NullMarked;
