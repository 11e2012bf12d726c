/**
 * Trust without a referee. {@link io.github.battleship4j.fairplay.Commitments} binds a player to a fleet before the
 * game, and {@link io.github.battleship4j.fairplay.Auditor} holds the answers to that fleet afterwards.
 */
@NullMarked
package io.github.battleship4j.fairplay;

import org.jspecify.annotations.NullMarked;
