package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.rule.Waters;

/** Shoots the unshot cells of an area in order, up to the first answer that is no miss. */
record Run(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.run", "shoots along {area} and stops at the first ship or mine", area);
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        Waters after = waters;
        for (Cell cell : AbilityAction.reached(move, waters.standing())) {
            after = after.shoot(cell);
            if (after.lastAnswer().outcome() != Outcome.MISS) {
                break;
            }
        }
        return after;
    }
}
