package io.github.battleship4j.examples;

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
import java.util.List;
import java.util.Optional;

/** A rule that adds a move and keeps a public count: twice a game, a player may mend a hit deck instead of shooting. */
public final class Repair implements Action, TurnRule {
    @Override
    public String key() {
        return "repair";
    }

    @Override
    public Message explain() {
        return Message.of("repair", "Twice a game, a player may mend a hit deck of a ship afloat instead of shooting.");
    }

    @Override
    public Target target() {
        return Target.OWN;
    }

    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        Cell deck = move.cells().get(0);
        if (own.standing().counter(own.owner(), "repairs") == 2) {
            return List.of(Violation.of(Violation.Kind.NO_CHARGES, "both repairs are used; make another move"));
        }
        boolean isWounded =
                own.isShot(deck) && !own.shipAt(deck).map(own::isSunk).orElse(true);
        return isWounded
                ? List.of()
                : List.of(Violation.of(Violation.Kind.FORBIDDEN, "name a hit deck of a ship afloat"));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        // Under rounds, the ship may have sunk while its owner chose this move.
        return checkUse(move, own).isEmpty()
                ? own.withShot(move.cells().get(0), false)
                : own.withReply(own.reply().withNote("too-late", 1));
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        if (!heard.move().ability().equals(Optional.of(key())) || heard.notes().containsKey("too-late")) {
            return usual;
        }
        return usual.reopen(owner, heard.move().cells().get(0))
                .withCounter(owner, "repairs", usual.counter(owner, "repairs") + 1);
    }
}
