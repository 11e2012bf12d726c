package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;

/** Shows the unhit decks in an area: the ability {@code reveal}. */
record ShowDecks(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.reveal", "shows the unhit decks in {area}", area);
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        List<Cell> decks = AbilityAction.decksReached(move, waters);
        return waters.withReply(waters.reply().withScanned(decks.size()).withRevealed(decks));
    }
}
