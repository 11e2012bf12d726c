/** The two dialogues: {@code play} and {@code assist}. */
@NullMarked
package io.github.battleship4j.examples.cli.play;

import org.jspecify.annotations.NullMarked;
