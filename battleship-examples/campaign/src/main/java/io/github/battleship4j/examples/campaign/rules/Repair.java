package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;

/** A captain mends a ship afloat. The key is the captain's id, and the ability of that name holds the charges. */
public record Repair(String key) implements Action, TurnRule {
    @Override
    public Message explain() {
        return Message.of("campaign.repair", "{captain} mends every hit deck of one of your ships afloat.", key);
    }

    @Override
    public Target target() {
        return Target.OWN;
    }

    private static List<Cell> wounds(Move move, Waters own) {
        return Moves.afloatAt(move.cells().get(0), own).stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(own::isShot)
                .toList();
    }

    /** The enemy hears the cell, so it must be one that the enemy knows. */
    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        return wounds(move, own).containsAll(move.cells())
                ? List.of()
                : Moves.refuse(
                        move, Message.of("campaign.not-wounded", "choose a hit deck of one of your ships afloat"));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        List<Cell> wounds = wounds(move, own);
        Waters mended = own.withReply(own.reply().withRevealed(wounds));
        for (Cell deck : wounds) {
            mended = mended.withShot(deck, false);
        }
        return mended;
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Standing next = usual;
        for (Cell deck : Moves.uses(heard.move(), key) ? heard.revealed() : List.<Cell>of()) {
            next = next.reopen(heard.move().player(), deck);
        }
        return next;
    }
}
