/**
 * Counts, odds and samples of the fleets that could have given a player's answers.
 *
 * <p>Each works on a {@code FleetProblem}, and so knows no rule. {@code EnumerationCounter} and {@code RowSweep} count its
 * layouts exactly. Where both would cost too much, {@code OddsSampler} estimates.
 */
@NullMarked
package io.github.battleship4j.analysis;

import org.jspecify.annotations.NullMarked;
