/**
 * Reads and writes text. {@code Lines} cuts a text into clean lines, a {@code Document} sorts them by key, and a
 * {@code Cursor} walks along one value. Each kind of value has a reader and a writer built on these three.
 */
@NullMarked
package io.github.battleship4j.notation;

import org.jspecify.annotations.NullMarked;
