/** What follows from the record and the waters that someone knows: the marks, the ships afloat, the history. */
@NullMarked
package io.github.battleship4j.views;

import org.jspecify.annotations.NullMarked;
