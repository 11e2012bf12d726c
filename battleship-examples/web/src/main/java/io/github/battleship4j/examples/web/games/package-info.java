/** Changing games, for players and bots, within the server's limits. */
@NullMarked
package io.github.battleship4j.examples.web.games;

import org.jspecify.annotations.NullMarked;
