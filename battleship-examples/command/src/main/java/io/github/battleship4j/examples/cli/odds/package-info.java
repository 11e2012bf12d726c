/** The commands {@code count} and {@code heat}. */
@NullMarked
package io.github.battleship4j.examples.cli.odds;

import org.jspecify.annotations.NullMarked;
