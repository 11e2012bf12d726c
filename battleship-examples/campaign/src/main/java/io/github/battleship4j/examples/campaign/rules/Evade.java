package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;

/** A captain steers one ship clear of all fire for a time. The key is the captain's id, as for {@link Repair}. */
public record Evade(String key, int turns) implements Action, ShotRule, TurnRule {
    private static final String EVADED = "evaded";

    @Override
    public String value() {
        return String.valueOf(turns);
    }

    @Override
    public Rule withValue(String value) {
        return new Evade(key, Values.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.evade",
                "{captain} steers one of your ships clear of every shot for {count:words} turn{count:s}.",
                key,
                turns);
    }

    private String turnsLeft() {
        return ".evading " + key;
    }

    @Override
    public Target target() {
        return Target.OWN_IN_SECRET;
    }

    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        if (!defended(own).isEmpty()) {
            return Moves.refuse(
                    move, Message.of("campaign.evading", "that captain is still at the helm; make another move"));
        }
        return Moves.afloatAt(move.cells().get(0), own).isPresent()
                ? List.of()
                : Moves.refuse(move, Message.of("campaign.not-afloat", "choose one of your ships afloat"));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        return own.withCells(key, own.shipAt(move.cells().get(0)).orElseThrow().cells());
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        return Moves.uses(heard.move(), key) ? usual.withCounter(heard.move().player(), turnsLeft(), turns) : usual;
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return Moves.add(usual, owner, turnsLeft(), -1);
    }

    /** An owner who has no more turns could never let it run out. */
    @Override
    public List<Cell> defended(Waters own) {
        Standing now = own.standing();
        return now.counter(own.owner(), turnsLeft()) > 0 && now.hasTurns(own.owner()) ? own.cells(key) : List.of();
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        return defended(before).contains(cell) ? Moves.foil(cell, before, EVADED) : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return Moves.reopenFoiled(heard, usual, EVADED);
    }
}
