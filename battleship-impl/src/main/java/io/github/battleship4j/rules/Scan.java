package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.rule.Waters;

/** Counts the unhit decks in an area. */
record Scan(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.scan", "counts the unhit decks in {area}", area);
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        return waters.withReply(waters.reply()
                .withScanned(AbilityAction.decksReached(move, waters).size()));
    }
}
