/** Options that several commands share. */
@NullMarked
package io.github.battleship4j.examples.cli.options;

import org.jspecify.annotations.NullMarked;
