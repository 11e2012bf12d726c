package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Waters;
import java.lang.annotation.Target;
import java.util.List;

/** The ability called {@code seeker} hits the nearest unhit deck within so many steps of its aim, and else the aim. */
public record Seeker(int steps) implements Action {
    public static final String KEY = "seeker";

    public Seeker {
        Settings.inRange(steps, KEY, 1, 2 * Limits.BOARD_SIDE);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return String.valueOf(steps);
    }

    @Override
    public Rule withValue(String value) {
        return new Seeker(Settings.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.seeker",
                "The seeker hits the nearest unhit deck within {count:words} step{count:s} of its aim, none of them diagonal, and else the aim.",
                steps);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsEachAnswer()
                .when(
                        rules.side(owner)
                                .ability(KEY)
                                .filter(ability -> ability.kind() == Ability.Kind.STRIKE
                                        && ability.area().equals(Area.box(1, 1)))
                                .isEmpty(),
                        Message.of(
                                "rule.seeker",
                                "seeker needs the ability that gives it charges; add to the abilities: \"seeker\" strike 1x1 x2"))
                .found();
    }

    @Override
    public Target target() {
        return Target.ENEMY;
    }

    @Override
    public List<Cell> covers(Cell aim, RuleSet rules) {
        List<Cell> cells = Uses.board(rules);
        cells.removeIf(cell -> rules.board().distance(cell, aim) > steps || rules.isIsland(cell));
        return cells;
    }

    /** Of decks equally near, it takes the first in reading order. */
    @Override
    public Waters perform(Move move, Waters waters) {
        Cell aim = move.cells().get(0);
        Board board = waters.standing().rules().board();
        Cell nearest = aim;
        int least = steps + 1;
        for (Cell deck : Uses.unhitDecks(waters)) {
            if (board.distance(deck, aim) < least && !waters.standing().isShot(waters.owner(), deck)) {
                nearest = deck;
                least = board.distance(deck, aim);
            }
        }
        return waters.shoot(nearest);
    }
}
