/** Saved games, views and audits: rules, fleets and moves in one file. */
@NullMarked
package io.github.battleship4j.notation.games;

import org.jspecify.annotations.NullMarked;
