package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.rule.Waters;

/** Shoots every unshot cell of an area. */
record Strike(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.strike", "shoots at {area}", area);
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        Waters after = waters;
        for (Cell cell : AbilityAction.reached(move, waters.standing())) {
            after = after.shoot(cell);
        }
        return after;
    }
}
