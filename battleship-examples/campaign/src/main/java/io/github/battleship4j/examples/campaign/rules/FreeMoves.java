package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.List;

/** Some abilities leave the turn with their user. */
public record FreeMoves(List<String> names) implements TurnRule {
    public FreeMoves {
        names = List.copyOf(names);
    }

    @Override
    public String key() {
        return "free-moves";
    }

    @Override
    public String value() {
        return String.join(", ", names);
    }

    @Override
    public Rule withValue(String value) {
        return new FreeMoves(Values.names(value, this));
    }

    @Override
    public Message explain() {
        return Message.of("campaign.free-moves", "These take no turn: {names}.", names);
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        boolean isFree = names.stream().anyMatch(name -> Moves.uses(heard.move(), name));
        return isFree && !usual.isOver() ? usual.withTurn(heard.move().player()) : usual;
    }
}
