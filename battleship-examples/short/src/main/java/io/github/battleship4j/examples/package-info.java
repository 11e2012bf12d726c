/**
 * Short examples to start from, one file each, built on the public API alone. Each has a {@code main}; docs/embedding.md
 * lists them with their commands.
 */
@NullMarked
package io.github.battleship4j.examples;

import org.jspecify.annotations.NullMarked;
