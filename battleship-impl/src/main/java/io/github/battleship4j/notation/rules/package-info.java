/** Rules files, and the rules at the top of every other file. */
@NullMarked
package io.github.battleship4j.notation.rules;

import org.jspecify.annotations.NullMarked;
