/**
 * The campaign's model. A {@link io.github.battleship4j.examples.campaign.Campaign} is an immutable value, like the library's
 * game: a step returns the next one or is refused with typed reasons. There is no I/O, clock or source of chance here.
 */
@NullMarked
package io.github.battleship4j.examples.campaign;

import org.jspecify.annotations.NullMarked;
