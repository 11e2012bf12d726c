/** Turns a rule that throws, or returns nonsense, into a refusal that names it. */
@NullMarked
package io.github.battleship4j.guard;

import org.jspecify.annotations.NullMarked;
