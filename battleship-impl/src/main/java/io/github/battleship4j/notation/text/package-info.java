/** What every reader is built on. {@code Lines} cuts a text into clean lines, a {@code Document} sorts them by key, and a
 * {@code Cursor} walks along one value. */
@NullMarked
package io.github.battleship4j.notation.text;

import org.jspecify.annotations.NullMarked;
