/**
 * Counts, odds and samples of the fleets that could have given a player's answers.
 *
 * <p>{@code Deduction} turns rules and answers into a {@code Puzzle}, in which no rule is left: only pieces, the spots
 * where each may lie, and demands that the pieces must meet together. {@code Listing} and {@code Sweep} count its layouts
 * exactly. Where both would cost too much, {@code Sampling} estimates.
 */
@NullMarked
package io.github.battleship4j.analysis;

import org.jspecify.annotations.NullMarked;
