/** Play with a fleet that is not at hand: its answers are believed, if they have a form that the rules allow. */
@NullMarked
package io.github.battleship4j.sheets;

import org.jspecify.annotations.NullMarked;
