package io.github.battleship4j.rules;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A player has so many moves, and no turn after them. A demanded move does not count. */
public record MoveLimit(int moves) implements TurnRule {
    private static final String KEY = "move-limit";
    private static final String LEFT = "moves-left";

    public MoveLimit {
        Settings.inRange(moves, KEY, 1, Limits.MOVES / 2);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return String.valueOf(moves);
    }

    @Override
    public Rule withValue(String value) {
        return new MoveLimit(Settings.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.move-limit",
                "A player has {count} move{count:s} for the whole game. When neither has a turn left, the higher score wins.",
                moves);
    }

    /** The score must be known to both, which is just what limited ammunition asks. */
    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        RuleSet.Builder bare = rules.toBuilder().ammunition(owner, OptionalInt.of(1));
        Stream.of(Player.values())
                .forEach(player -> rules.added(player).forEach(rule -> bare.remove(player, rule.key())));
        try {
            bare.build();
            return List.of();
        } catch (RuleViolationException unknownScore) {
            return Stream.of(Player.values()).allMatch(player -> Score.goesByHits(rules, player))
                    ? List.of()
                    : List.of(
                            Message.of(
                                    "rule.limit-needs-score",
                                    "under move-limit the score depends on which ships sank, which these answers do not tell; use answers: name-on-sinking, or score: hits"));
        }
    }

    @Override
    public Standing gameBegins(Player owner, Standing usual) {
        return usual.withCounter(owner, LEFT, moves);
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        if (before.demand().isPresent()) {
            return usual;
        }
        int left = before.counter(owner, LEFT) - 1;
        Standing counted = usual.withCounter(owner, LEFT, left);
        return left > 0 ? counted : counted.withoutTurns(owner);
    }
}
