/** The bots that commands play with: the library's, and programs that speak the protocol. */
@NullMarked
package io.github.battleship4j.examples.cli.bots;

import org.jspecify.annotations.NullMarked;
