/**
 * Checking, completing and drawing fleets.
 *
 * <p>{@code FleetCheck} judges a fleet. To make one, the rules become a {@code PackingProblem} on a {@code PaddedGrid},
 * and the {@code LayoutSolver} chooses among four tools: a {@code RejectionSampler} for roomy boards, {@code Obstacles}
 * that rule a fleet out, a {@code CellSweep} that searches small tight boards to the end, and a {@code Packer} for
 * large crowded ones.
 */
@NullMarked
package io.github.battleship4j.placement;

import org.jspecify.annotations.NullMarked;
