/**
 * The rules of play. A move goes through three steps:
 *
 * <ol>
 *   <li>{@link io.github.battleship4j.engine.Legality} checks it against the public record;
 *   <li>{@link io.github.battleship4j.engine.HiddenFleet} answers it from the hidden fleet, the one secret step;
 *   <li>{@link io.github.battleship4j.engine.GameRecord} advances by the answers.
 * </ol>
 *
 * <p>A {@link io.github.battleship4j.engine.Referee} holds the record and both fleets, a {@link
 * io.github.battleship4j.engine.PaperSheet} the record and one, and a {@link io.github.battleship4j.engine.View} draws
 * the grids from the record.
 */
@NullMarked
package io.github.battleship4j.engine;

import org.jspecify.annotations.NullMarked;
