/** The campaign on the server: its routes, what they answer, and how it is stored. Its battles are the web game's own. */
@NullMarked
package io.github.battleship4j.examples.web.campaign;

import org.jspecify.annotations.NullMarked;
