/** The commands that read or write rules, fleets and games. */
@NullMarked
package io.github.battleship4j.examples.cli.files;

import org.jspecify.annotations.NullMarked;
