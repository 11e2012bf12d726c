package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.List;

/** The enemy's first turns are single shots, each followed by a turn of the player's. So no battle is lost before it has begun. */
public record Dawn(int turns) implements TurnRule {
    private static final String TAKEN = ".turns at dawn";

    @Override
    public String key() {
        return "dawn";
    }

    @Override
    public String value() {
        return String.valueOf(turns);
    }

    @Override
    public Rule withValue(String value) {
        return new Dawn(Values.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.dawn",
                "The enemy's first {count} turns are single shots, and until then you lose no turn.",
                turns);
    }

    private boolean lasts(Standing now) {
        return now.demand().isEmpty() && now.counter(now.turn(), TAKEN) < turns;
    }

    @Override
    public int shots(Standing now, int usual) {
        return lasts(now) ? 1 : usual;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return lasts(before) && move.ability().isPresent() ? Moves.refuse(move, explain()) : List.of();
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        return lasts(before) ? Moves.add(usual, owner, TAKEN, 1).withTurnsOwed(owner.opponent(), 0) : usual;
    }
}
