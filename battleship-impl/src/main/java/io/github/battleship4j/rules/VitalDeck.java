package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.Optional;

/** A ship with a vital deck sinks exactly when that deck is hit. */
record VitalDeck() implements ShotRule {
    @Override
    public String key() {
        return "vital-deck";
    }

    @Override
    public Message explain() {
        return Message.of("explain.vital-deck", "One hit on a ship's vital deck, the @, sinks it.");
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        Optional<Cell> vital = before.shipAt(cell).flatMap(Ship::vital);
        return vital.isEmpty() || before.isShot(cell)
                ? usual
                : before.withShot(cell, true).answer(cell, vital.get().equals(cell) ? Outcome.SUNK : Outcome.HIT);
    }
}
