package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** Each mine that is shot costs the shooter turns. */
public record TurnsLost(int turns) implements TurnRule {
    @Override
    public String key() {
        return "turns-lost";
    }

    @Override
    public Message explain() {
        return turns == 0
                ? Message.of("explain.mine", "A shot at a mine ends the turn.")
                : Message.of(
                        "explain.turns-lost",
                        "A shot at a mine ends the turn, and the shooter sits out {count:words} more turn{count:s}.",
                        turns);
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player shooter = heard.move().player();
        int lost = turns * Minesweepers.minesThatCost(heard, before);
        return lost == 0 ? usual : usual.withTurnsOwed(shooter, usual.turnsOwed(shooter) + lost);
    }
}
