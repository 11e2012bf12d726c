package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;

/** The first enemy weapons that would hit are stopped whole. The library's shield is a move; these need none. */
public record Shields(int count) implements ShotRule, TurnRule {
    private static final String STOPPED = "shielded";

    @Override
    public String key() {
        return "shields";
    }

    @Override
    public String value() {
        return String.valueOf(count);
    }

    @Override
    public Rule withValue(String value) {
        return new Shields(Values.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.shields",
                "Shields stop {count:words} enemy weapon{count:s} that would hit your fleet, but no plain shot.",
                count);
    }

    @Override
    public Standing gameBegins(Player owner, Standing usual) {
        return usual.withCounter(owner, key(), count);
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        boolean stops = move.player() != before.owner()
                && move.ability().isPresent()
                && usual.reply().hits() > 0
                && before.standing().counter(before.owner(), key()) > 0;
        return stops ? before.withReply(before.reply().withNote(STOPPED, 1)) : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return heard.notes().containsKey(STOPPED)
                ? Moves.add(usual, heard.move().player().opponent(), key(), -1)
                : usual;
    }
}
