package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A mine's price: the shooter must name an unhit deck of their own, which the enemy then sees. */
public record GiveDeck() implements Action, TurnRule {
    public static final String KEY = "give-deck";

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public Message explain() {
        return Message.of("explain.give-deck", "Whoever shoots a mine must show the enemy an unhit deck of their own.");
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player shooter = heard.move().player();
        Standing next = usual;
        for (int due = before.isSolo() ? 0 : Minesweepers.minesThatCost(heard, before);
                due > 0 && !usual.isDestroyed(shooter);
                due--) {
            next = next.withDemand(shooter, KEY);
        }
        return next;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return Uses.unlessDemanded(move, before, KEY);
    }

    @Override
    public Target target() {
        return Target.OWN;
    }

    /** A deck may be shown twice only when the enemy has seen them all. */
    @Override
    public List<Move> candidates(Waters own) {
        List<Cell> unhit = Uses.unhitDecks(own);
        unhit.removeIf(deck -> own.shipAt(deck).filter(own::isSunk).isPresent());
        List<Cell> unseen = new ArrayList<>(unhit);
        unseen.removeAll(own.cells(KEY));
        return (unseen.isEmpty() ? unhit : unseen)
                .stream().map(deck -> Move.use(own.owner(), KEY, deck)).collect(Collectors.toList());
    }

    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        return Uses.unless(
                candidates(own).stream().anyMatch(legal -> legal.cells().equals(move.cells())),
                Message.of("move.give-deck", "name an unhit deck of your own ships afloat that you have not shown yet"),
                move.cells());
    }

    @Override
    public Waters perform(Move move, Waters own) {
        List<Cell> shown = new ArrayList<>(own.cells(KEY));
        shown.addAll(move.cells());
        return own.withCells(KEY, shown).withReply(own.reply().withRevealed(move.cells()));
    }
}
