/** The library as TeaVM exports it. The TypeScript in {@code src/js/package} makes an API of that. */
@NullMarked
package io.github.battleship4j.examples.js;

import org.jspecify.annotations.NullMarked;
