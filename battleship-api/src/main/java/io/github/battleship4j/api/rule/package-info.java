/**
 * What a rule of your own implements. A move goes through three steps, and a rule's type says which it joins and so what
 * it may see:
 *
 * <ul>
 *   <li>a {@link io.github.battleship4j.api.rule.FleetRule} forbids fleets, and moves by its owner's own fleet;
 *   <li>a {@link io.github.battleship4j.api.rule.ShotRule} changes what its owner's {@link
 *       io.github.battleship4j.api.rule.Waters} answer;
 *   <li>an {@link io.github.battleship4j.api.rule.Action} is a new kind of move for its owner;
 *   <li>a {@link io.github.battleship4j.api.rule.TurnRule} sees no fleet, and changes the public {@link
 *       io.github.battleship4j.api.rule.Standing}.
 * </ul>
 *
 * <p>One class may be several of these. {@link io.github.battleship4j.api.RuleSet#plus(Rule)} adds it to a game.
 */
@NullMarked
package io.github.battleship4j.api.rule;

import org.jspecify.annotations.NullMarked;
