/**
 * Checking, completing and drawing fleets.
 *
 * <p>{@code FleetCheck} judges a fleet. To make one, the rules become a {@code PackingProblem} on a {@code PaddedGrid}:
 * each ship is widened by a cell to the right and below, so that ships that may not touch are shapes that may not overlap.
 * Where corners may meet, the two directions are widened separately. Proofs reckon with the smallest widened size of a bent
 * or diagonal ship. The {@code LayoutSolver} chooses among four tools:
 *
 * <ul>
 *   <li>{@code RejectionSampler}, for roomy boards. Each ship draws a number below a proven bound on its free places. Each
 *       free place has one number, and any other starts the fleet over, so all layouts are equally likely. A trial with a
 *       fixed seed tells whether it succeeds often enough. {@code TwoWordSampler} draws the same fleets faster where the
 *       board fits two words.
 *   <li>{@code Obstacles}, which prove that no fleet fits: a ship that fits nowhere, area, blocks that hold one ship each,
 *       squares that hold two decks each, and colourings.
 *   <li>{@code CellSweep}, for small tight boards. It settles the cells in order and merges equal positions. Run to the end
 *       it counts the layouts, which proves that there is none or draws one uniformly.
 *   <li>{@code Packer}, for large crowded boards. It pushes a waiting ship into a gap, even if ships no larger must leave,
 *       until all have a place.
 * </ul>
 */
@NullMarked
package io.github.battleship4j.placement;

import org.jspecify.annotations.NullMarked;
