/**
 * Counts, odds and samples of the fleets that could have given a player's answers.
 *
 * <p>Each works on a {@code FleetProblem}, and so knows no rule. The cheaper of two counters counts its layouts exactly, and
 * on an empty board both use its symmetry. Where both would cost too much, {@code OddsSampler} estimates.
 *
 * <ul>
 *   <li>{@code EnumerationCounter} takes up to six pieces on a board of any width. It lists the ships that meet the
 *       constraints and the largest others, and counts the last three with a formula over bit sets.
 *   <li>{@code RowSweep} takes any fleet on a narrow board. It goes cell by cell along the shorter side, and merges all
 *       partial layouts that take the same cells ahead. Each such frontier carries a table over the ships that are left. A
 *       pass forward and a pass backward give the layouts with a ship on each candidate.
 * </ul>
 */
@NullMarked
package io.github.battleship4j.analysis;

import org.jspecify.annotations.NullMarked;
