/** Checking, completing and drawing fleets. */
@NullMarked
package io.github.battleship4j.placement;

import org.jspecify.annotations.NullMarked;
