package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** The enemy's rate of fire, in shots for every ten turns. A whole shot more each turn is too coarse a step to balance by. */
public record Pace(int shots) implements TurnRule {
    private static final String TURN = ".turn of the pace";

    @Override
    public String key() {
        return "pace";
    }

    @Override
    public String value() {
        return String.valueOf(shots);
    }

    @Override
    public Rule withValue(String value) {
        return new Pace(Values.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of("campaign.pace", "The enemy fires {count} shots in every ten turns, spread evenly.", shots);
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return Moves.add(usual, owner, TURN, 1);
    }

    @Override
    public int shots(Standing now, int usual) {
        int turn = now.counter(now.turn(), TURN);
        return Math.max(1, turn * shots / 10 - (turn - 1) * shots / 10);
    }
}
