/** The {@code tournament} command: its pairings, its standings, and what it saves. */
@NullMarked
package io.github.battleship4j.examples.cli.tournament;

import org.jspecify.annotations.NullMarked;
