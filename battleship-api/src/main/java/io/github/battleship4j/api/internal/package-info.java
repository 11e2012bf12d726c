/** For the library's own use. It is exported to {@code io.github.battleship4j} alone. */
@NullMarked
package io.github.battleship4j.api.internal;

import org.jspecify.annotations.NullMarked;
