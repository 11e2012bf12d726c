package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** A hit does not earn another shot. */
public record PassAfterHit() implements TurnRule {
    @Override
    public String key() {
        return "after-hit";
    }

    @Override
    public Message explain() {
        return Message.of("explain.pass", "The turn passes after a hit as after a miss.");
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        return usual.isOver() || before.demand().isPresent()
                ? usual
                : usual.withTurn(heard.move().player().opponent());
    }
}
