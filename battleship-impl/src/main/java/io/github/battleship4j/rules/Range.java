package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.rule.Waters;
import java.util.OptionalInt;

/** Tells how far the nearest unhit deck is. */
record Range(Ability ability) implements AbilityAction {
    @Override
    public Message effect(Message area) {
        return Message.of("explain.range", "tells the steps, none of them diagonal, to the nearest unhit deck");
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        Cell aim = move.cells().get(0);
        OptionalInt steps = Uses.unhitDecks(waters).stream()
                .filter(waters::isVisible)
                .mapToInt(deck -> waters.standing().rules().board().distance(deck, aim))
                .min();
        MoveResult reply = waters.reply();
        return waters.withReply(steps.isEmpty() ? reply.withNote("none", 1) : reply.withScanned(steps.getAsInt()));
    }
}
