package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Set;

/**
 * As it sinks, a ship of some classes fires at the same cell of the shooter's board. The sinking has a note, and the shot
 * is a demanded move that a referee makes at once.
 */
public record DyingShot(Set<String> classes) implements ShotRule, TurnRule, Action {
    public static final String KEY = "dying-shot";

    /** The cells that are still to be fired at stand in public counters, from the number fired to the number due. */
    private static final String DUE = ".dying shots due";

    private static final String FIRED = ".dying shots fired";

    public DyingShot {
        classes = Settings.sorted(classes);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return Settings.spelled(classes);
    }

    @Override
    public Rule withValue(String value) {
        return new DyingShot(Set.copyOf(Settings.names(value, this)));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.dying-shot",
                "As it sinks, such a ship fires at the same cell of the shooter's board, unless that cell is shot: {classes}.",
                classes);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsClasses(classes)
                .needsEachAnswer()
                .needsSinkings()
                .found();
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        Standing game = before.standing();
        boolean fires = usual.lastAnswer().outcome() == Outcome.SUNK
                && before.shipAt(cell)
                        .map(Uses::classOf)
                        .filter(classes::contains)
                        .isPresent()
                && !Uses.is(before.reply().move(), KEY)
                && !game.isSolo()
                && !game.isShot(before.owner().opponent(), cell);
        return fires ? usual.withLastAnswer(usual.lastAnswer().withNote(KEY, 1)) : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player().opponent();
        Standing next = usual;
        for (ShotResult shot : heard.shots()) {
            if (shot.notes().containsKey(KEY)) {
                int due = next.counter(owner, DUE);
                // A game that this sinking has ended is judged again after the shot.
                next = (next.isOver() ? next.withTurn(owner) : next)
                        .withCounter(
                                owner,
                                DUE + due,
                                shot.cell().row() * Limits.BOARD_SIDE
                                        + shot.cell().column())
                        .withCounter(owner, DUE, due + 1)
                        .withDemand(owner, KEY);
            }
        }
        return next;
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        if (!Uses.is(heard.move(), KEY)) {
            return usual;
        }
        int fired = before.counter(owner, FIRED) + 1;
        Standing next = usual.withCounter(owner, FIRED, fired);
        return next.isOver() && fired < before.counter(owner, DUE) ? next.withTurn(owner) : next;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return Uses.unless(
                !Uses.is(move, KEY)
                        || (before.demand().isPresent() && move.cells().equals(List.of(aim(before)))),
                Message.of("move.not-demanded", "the move {action} is made only when the rules demand it", KEY),
                move.cells());
    }

    private static Cell aim(Standing now) {
        int number = now.counter(now.turn(), DUE + now.counter(now.turn(), FIRED));
        return Cell.of(number % Limits.BOARD_SIDE, number / Limits.BOARD_SIDE);
    }

    @Override
    public Target target() {
        return Target.ENEMY;
    }

    @Override
    public boolean isAutomatic() {
        return true;
    }

    @Override
    public List<Move> candidates(Waters own) {
        return List.of(Move.use(own.owner(), KEY, aim(own.standing())));
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        return waters.shoot(move.cells().get(0));
    }
}
