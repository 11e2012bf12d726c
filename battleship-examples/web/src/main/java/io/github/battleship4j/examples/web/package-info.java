/**
 * The web game, and a model for embedding the library in a server.
 *
 * <p>Start with {@code Matches}: it loads a game's saved text, applies a move and stores the new text. {@code GameRoutes}
 * puts that behind HTTP, and {@code SeatState} turns one player's view into what the page draws.
 */
@NullMarked
package io.github.battleship4j.examples.web;

import org.jspecify.annotations.NullMarked;
