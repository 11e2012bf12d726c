/** The few general tools that a library without dependencies has to bring. */
@NullMarked
package io.github.battleship4j.util;

import org.jspecify.annotations.NullMarked;
