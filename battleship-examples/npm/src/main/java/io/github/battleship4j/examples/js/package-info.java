/** The library as TeaVM exports it. The TypeScript in {@code npm/package} makes an API of that. */
@NullMarked
package io.github.battleship4j.examples.js;

import org.jspecify.annotations.NullMarked;
