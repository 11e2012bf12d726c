/** What the pages draw: the library's plain data, and what only the server knows. */
@NullMarked
package io.github.battleship4j.examples.web.state;

import org.jspecify.annotations.NullMarked;
