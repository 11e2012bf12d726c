package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Simultaneous fire: the second player of a round moves whatever the first has sunk, and with what they had before. */
public record Rounds() implements TurnRule {
    /** The number of the move that opened the round, while the second player is still to move in it. */
    private static final String OPENED = ".round opened";

    private static final String NUMBER = ".round";
    private static final String HIDDEN = ".first move hidden";

    /** From 1; 0 where there are no rounds. */
    static int number(Standing now) {
        return Math.max(now.counter(Player.FIRST, NUMBER), now.counter(Player.SECOND, NUMBER));
    }

    /** Whose turns begin when the turn has just passed. */
    public static List<Player> beginning(Standing now) {
        if (now.rules().turns() != Turns.ROUNDS || now.isSolo()) {
            return List.of(now.turn());
        }
        return now.counter(now.turn(), OPENED) > 0
                ? List.of()
                : Stream.of(Player.values()).filter(now::hasTurns).collect(Collectors.toList());
    }

    /** Where a player can defend or move ships, the second of a round could answer its first move, and so does not see it. */
    public static Standing seenBy(Player viewer, Standing now) {
        RuleSet rules = now.rules();
        if (rules.turns() != Turns.ROUNDS
                || now.isOver()
                || now.moveCount() == 0
                || now.counter(viewer, OPENED) != now.moveCount()
                || now.demand().isPresent()) {
            return now;
        }
        boolean canAnswer = Stream.of(Player.values())
                .flatMap(player -> rules.added(player).stream())
                .anyMatch(rule -> rule instanceof Action action && action.target() != Action.Target.ENEMY);
        return canAnswer ? withHiddenMove(now.previous().orElseThrow()) : now;
    }

    /** The start of a round, as the second player sees it once the first has moved. */
    public static Standing withHiddenMove(Standing start) {
        Player second = start.firstPlayer().opponent();
        return start.withTurn(second).withCounter(second, HIDDEN, 1);
    }

    public static boolean hidesAMove(Standing now) {
        return now.counter(now.firstPlayer().opponent(), HIDDEN) > 0;
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return usual.withCounter(owner, NUMBER, usual.counter(owner, NUMBER) + 1);
    }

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
