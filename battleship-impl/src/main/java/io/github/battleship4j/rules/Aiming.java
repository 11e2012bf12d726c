package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.ArrayList;
import java.util.List;

/** Only a turnable ability is turned, and one that shoots must reach a cell that is not shot. */
record Aiming() implements TurnRule {
    @Override
    public String key() {
        return "aiming";
    }

    @Override
    public Message explain() {
        return Message.of("explain.aiming", "An ability that shoots must reach a cell that is not shot.");
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        Ability ability = AbilityAction.usedBy(move, before).orElse(null);
        List<Violation> found = new ArrayList<>();
        if (ability != null && move.quarterTurns() > 0 && !ability.isTurnable()) {
            Message message =
                    Message.of("move.not-turnable", "the {ability} cannot be turned; use it as it is", ability.name());
            found.add(Violation.of(Violation.Kind.NOT_TURNABLE, message).withName(ability.name()));
        }
        if (ability != null
                && ability.kind().shoots()
                && AbilityAction.reached(move, before).isEmpty()) {
            Message message = Message.of(
                    "move.nothing-to-strike",
                    "{cell} leaves the {ability} no cell to shoot; aim it elsewhere",
                    before.rules().letters().format(move.cells().get(0)),
                    ability.name());
            found.add(Violation.of(Violation.Kind.NOTHING_TO_STRIKE, message)
                    .withCells(move.cells())
                    .withName(ability.name()));
        }
        return found;
    }
}
