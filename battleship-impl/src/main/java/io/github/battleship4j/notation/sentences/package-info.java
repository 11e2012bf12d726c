/** The rules in sentences. */
@NullMarked
package io.github.battleship4j.notation.sentences;

import org.jspecify.annotations.NullMarked;
