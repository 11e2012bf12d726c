package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.rule.Waters;

/** Tells whether an area holds an unhit deck. */
record Detect(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.detect", "tells whether there is an unhit deck in {area}", area);
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        return waters.withReply(waters.reply()
                .withScanned(AbilityAction.decksReached(move, waters).isEmpty() ? 0 : 1));
    }
}
