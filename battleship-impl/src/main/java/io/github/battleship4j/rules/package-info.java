/**
 * The library's optional rules, a file each. They use only the exported API, as a user's rule does. {@link
 * io.github.battleship4j.rules.RulesOfPlayer} says which of them a rule set asks for.
 */
@NullMarked
package io.github.battleship4j.rules;

import org.jspecify.annotations.NullMarked;
