package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Waters;

/** A miss tells of the decks round it, hit or not. */
public record NearMisses(NearMiss told) implements ShotRule {

    @Override
    public String key() {
        return "near-miss";
    }

    @Override
    public Message explain() {
        return told == NearMiss.COUNTED
                ? Message.of("explain.near-counted", "A miss also tells how many of the cells round it hold a deck.")
                : Message.of("explain.near-told", "A miss also tells whether any of the cells round it holds a deck.");
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        ShotResult answer = usual.lastAnswer();
        if (answer.outcome() != Outcome.MISS || answer.isWasted()) {
            return usual;
        }
        int decks = 0;
        for (Cell near : before.standing().rules().board().around(cell, 1)) {
            decks += before.isVisible(near) ? 1 : 0;
        }
        return usual.withLastAnswer(
                told == NearMiss.COUNTED ? answer.withNearDecks(decks) : answer.withNear(decks > 0));
    }
}
