package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.List;

/**
 * A rule beyond the paper game. Rules apply in the order in which they were added, after the library's own: each gets
 * the usual result and returns it or another.
 *
 * <p>A rule is immutable, and each method is a function of its arguments. Whatever changes during a game belongs in the
 * {@link Standing} or the {@link Waters}, which is why undo, saving and audits need no code of yours. Two rules are the
 * same if their keys and values are.
 */
public interface Rule {
    /** {@return what a rules file calls it, in small Latin letters and hyphens, such as {@code storm}} */
    String key();

    /** {@return what follows the key in a rules file: one line that holds all of the rule's settings} */
    default String value() {
        return "yes";
    }

    /**
     * {@return this rule with the settings that a text gives} A rule with settings overrides this, to read what {@link
     * #value} writes.
     *
     * @param value as it was written or typed
     * @throws IllegalArgumentException with what would be right, if the value is none of this rule's
     */
    default Rule withValue(String value) {
        if (!value.equalsIgnoreCase(value())) {
            throw new IllegalArgumentException("write " + key() + ": " + value());
        }
        return this;
    }

    /** {@return the rule in a sentence, as one would tell a friend before a game} */
    Message explain();

    /**
     * {@return every reason why this rule cannot be played with the others; none if it can}
     *
     * @param rules all of them, this one included
     * @param owner whose rule it is
     */
    default List<Message> contradictions(RuleSet rules, Player owner) {
        return List.of();
    }

    /**
     * {@return the cells that a screen shows as covered by the move or the extra named by this rule's key} It decides
     * nothing.
     *
     * @param aim the one cell that the move names, or where the extra is
     * @param rules the game
     */
    default List<Cell> covers(Cell aim, RuleSet rules) {
        return List.of();
    }
}
