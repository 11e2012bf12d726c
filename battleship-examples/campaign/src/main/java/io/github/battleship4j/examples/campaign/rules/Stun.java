package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** A sinking costs the owner's enemy a turn: that of one of its own ships, or that of one of the owner's. */
public record Stun(boolean byOwnLoss) implements TurnRule {
    @Override
    public String key() {
        return byOwnLoss ? "spines" : "panic";
    }

    @Override
    public Message explain() {
        return byOwnLoss
                ? Message.of("campaign.spines", "The enemy sits out a turn for each ship of yours that it sinks.")
                : Message.of("campaign.panic", "The enemy sits out a turn for each of its own that you sink.");
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        return byOwnLoss ? usual : stun(heard.move().player().opponent(), heard, usual);
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return byOwnLoss ? stun(heard.move().player(), heard, usual) : usual;
    }

    private static Standing stun(Player enemy, MoveResult heard, Standing usual) {
        int sunk = (int) heard.shots().stream()
                .filter(shot -> shot.outcome() == Outcome.SUNK)
                .count();
        return sunk == 0 || usual.isOver() ? usual : usual.withTurnsOwed(enemy, usual.turnsOwed(enemy) + sunk);
    }
}
