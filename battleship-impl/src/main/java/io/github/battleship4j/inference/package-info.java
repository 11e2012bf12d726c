/**
 * What a player's answers say of the hidden fleet. Nothing above this package reads an answer.
 *
 * <p>{@code Evidence} turns the answers into facts about single cells and into {@code CountConstraint}s. A {@code
 * FleetProblem} adds the {@code Candidates}, the places where a ship or a mine would have given those answers. No rule is
 * left in it: a layout takes one candidate for each piece, so that no two conflict and every constraint is met. A {@code
 * PartialFleet} is such a layout in the making, and {@code FleetSearch} backtracks over it.
 */
@NullMarked
package io.github.battleship4j.inference;

import org.jspecify.annotations.NullMarked;
