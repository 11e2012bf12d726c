/**
 * Checking, completing and drawing fleets.
 *
 * <p>{@code FleetCheck} judges a fleet. To make one, the rules become a {@code Puzzle} on a {@code Chart}, and the {@code
 * Solver} chooses among four tools: a {@code Lottery} for roomy boards, {@code Bounds} that rule a fleet out, a {@code
 * Sweep} that searches small tight boards to the end, and a {@code Packer} for large crowded ones.
 */
@NullMarked
package io.github.battleship4j.placement;

import org.jspecify.annotations.NullMarked;
