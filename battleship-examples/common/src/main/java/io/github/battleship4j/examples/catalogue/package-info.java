/** The variants that ship with the examples. */
@NullMarked
package io.github.battleship4j.examples.catalogue;

import org.jspecify.annotations.NullMarked;
