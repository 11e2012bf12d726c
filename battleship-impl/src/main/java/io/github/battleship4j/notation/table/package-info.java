/** The rules of play with their keys and values, for text, plain data and commitments alike. */
@NullMarked
package io.github.battleship4j.notation.table;

import org.jspecify.annotations.NullMarked;
