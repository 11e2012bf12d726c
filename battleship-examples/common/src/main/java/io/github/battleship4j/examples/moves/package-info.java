/** What the command and the web game both ask about moves. */
@NullMarked
package io.github.battleship4j.examples.moves;

import org.jspecify.annotations.NullMarked;
