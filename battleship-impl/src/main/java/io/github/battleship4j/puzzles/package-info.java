/**
 * Solitaire puzzles. Their candidates and constraints are those of any {@code FleetProblem}. A {@code PencilGrid} keeps track
 * of the candidates that some marks leave. {@code PuzzleSolver} guesses and backtracks on it, {@code Reasoner} takes only
 * the steps that a person would, and {@code PuzzleMaker} adds and removes givens until both are content.
 */
@NullMarked
package io.github.battleship4j.puzzles;

import org.jspecify.annotations.NullMarked;
