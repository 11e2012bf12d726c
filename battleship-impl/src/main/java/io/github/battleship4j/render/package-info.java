/** Pictures of a view and of odds, as plain text and as SVG. They are for people, and nothing reads them back. */
@NullMarked
package io.github.battleship4j.render;

import org.jspecify.annotations.NullMarked;
