/**
 * The paper game. A move goes through three steps, and only the middle one sees a secret:
 *
 * <ol>
 *   <li>{@link io.github.battleship4j.engine.Legality} checks it against the public record;
 *   <li>{@link io.github.battleship4j.engine.HiddenFleet} answers it;
 *   <li>{@link io.github.battleship4j.engine.GameRecord} advances by the answers.
 * </ol>
 *
 * <p>At each step the {@link io.github.battleship4j.engine.Rulebook} lets the optional rules change the usual result. A
 * {@link io.github.battleship4j.engine.Referee} holds the record and both fleets.
 */
@NullMarked
package io.github.battleship4j.engine;

import org.jspecify.annotations.NullMarked;
