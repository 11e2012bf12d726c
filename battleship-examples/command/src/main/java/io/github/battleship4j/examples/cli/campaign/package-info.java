/** The {@code campaign} command, which plays the campaign through without a person. */
@NullMarked
package io.github.battleship4j.examples.cli.campaign;

import org.jspecify.annotations.NullMarked;
