/** Values as trees of maps, lists, strings, numbers and booleans. Each kind of value is written and read in one class. */
@NullMarked
package io.github.battleship4j.data;

import org.jspecify.annotations.NullMarked;
