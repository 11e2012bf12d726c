package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** Simultaneous fire: the second player of a round moves whatever the first has sunk, and with what they had before. */
public record Rounds() implements TurnRule {
    /** The number of the move that opened the round, while the second player is still to move in it. */
    private static final String OPENED = ".round opened";

    /** The game whose ships give a player the next turn's shots and abilities. */
    static Standing start(Standing now, Player player) {
        int opened = now.isOver() ? 0 : now.counter(player, OPENED);
        Standing then = now;
        while (opened > 0 && then.moveCount() >= opened) {
            then = then.previous().orElseThrow();
        }
        return then;
    }

    @Override
    public String key() {
        return "turns";
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.rounds",
                "Both fire at once, in rounds, with what they had when the round began; if both fleets sink in one round, it is a draw.");
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player second = before.firstPlayer().opponent();
        Standing next = usual;
        if (!before.isSolo() && before.demand().isEmpty()) {
            boolean opens = heard.move().player() != second && usual.hasTurns(second);
            next = usual.withCounter(second, OPENED, opens ? usual.moveCount() : 0);
        }
        return next.counter(second, OPENED) > 0 ? next.withTurn(second) : next;
    }
}
