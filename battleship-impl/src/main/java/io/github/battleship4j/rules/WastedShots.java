package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** Allows a second shot at a cell. Waters answer it as a wasted miss by themselves. */
public record WastedShots() implements TurnRule {
    @Override
    public String key() {
        return "repeated-shot";
    }

    @Override
    public Message explain() {
        return Message.of("explain.wasted", "A second shot at a cell is allowed, and wasted.");
    }

    @Override
    public boolean waives(Violation.Kind refusal, Move move, Standing before) {
        return refusal == Violation.Kind.ALREADY_SHOT;
    }
}
