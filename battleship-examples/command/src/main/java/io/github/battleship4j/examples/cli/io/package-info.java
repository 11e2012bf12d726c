/** The streams, the screen and the files, and how a failure is told. */
@NullMarked
package io.github.battleship4j.examples.cli.io;

import org.jspecify.annotations.NullMarked;
