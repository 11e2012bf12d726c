package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.OptionalInt;

/** A player has so many shots for the whole game, and no turn after them. */
public record Ammunition(int shots) implements TurnRule {
    private static final String FIRED = ".shots fired";

    public static OptionalInt left(Standing now, Player player) {
        OptionalInt all = now.rules().ammunition(player);
        return all.isPresent() ? OptionalInt.of(all.getAsInt() - now.counter(player, FIRED)) : all;
    }

    @Override
    public String key() {
        return "ammunition";
    }

    /** It follows "Each player" or "Player 1". */
    @Override
    public Message explain() {
        return Message.of(
                "explain.ammunition",
                "has {count:words} shot{count:s} for the whole game, and no turn after them",
                shots);
    }

    @Override
    public int shots(Standing now, int usual) {
        return Math.min(usual, Math.max(shots - now.counter(now.turn(), FIRED), 1));
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Move move = heard.move();
        if (move.kind() != Move.Kind.FIRE) {
            return usual;
        }
        int fired = before.counter(move.player(), FIRED) + move.cells().size();
        Standing counted = usual.withCounter(move.player(), FIRED, fired);
        return fired < shots ? counted : counted.withoutTurns(move.player());
    }
}
