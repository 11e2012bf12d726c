/** Calls the optional rules, and turns one that throws or returns nonsense into a refusal that names it. */
@NullMarked
package io.github.battleship4j.rulebook;

import org.jspecify.annotations.NullMarked;
