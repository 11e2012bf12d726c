package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.util.Copies;
import java.util.List;
import java.util.Optional;

/** Users' rules after which an answer no longer holds, or comes late. */
public final class ReopeningRules {
    private ReopeningRules() {}

    /** A shot in an odd column takes effect and is answered only at the shooter's next move, while others are open. */
    public record Late() implements ShotRule, UsersRules.Named {
        @Override
        public Waters beforeMove(Move move, Waters waters) {
            Waters told = waters;
            for (Cell late : waters.cells("late")) {
                told = told.shoot(late);
            }
            return told.withCells("late", List.of());
        }

        @Override
        public Waters shot(Cell cell, Waters before, Waters usual) {
            Standing game = before.standing();
            boolean waits = cell.column() % 2 == 1
                    && !game.isShot(before.owner(), cell)
                    && game.targets().size() > game.shotsThisTurn();
            return waits
                    ? before.withCells("late", Copies.plus(before.cells("late"), cell))
                            .answer(cell, Outcome.UNTOLD)
                    : usual;
        }
    }

    /** Twice a game, mends a hit deck of a ship afloat. */
    public record Mend() implements Action, TurnRule, UsersRules.Named {
        @Override
        public Target target() {
            return Target.OWN;
        }

        @Override
        public List<Violation> checkUse(Move move, Waters own) {
            Cell deck = move.cells().get(0);
            return UsersRules.unless(
                    own.standing().counter(own.owner(), key()) < 2
                            && own.isShot(deck)
                            && !own.shipAt(deck).map(own::isSunk).orElse(true),
                    "nothing can be mended there");
        }

        @Override
        public Waters perform(Move move, Waters own) {
            return own.withShot(move.cells().get(0), false);
        }

        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            Player owner = heard.move().player();
            return heard.move().ability().equals(Optional.of(key()))
                    ? usual.reopen(owner, heard.move().cells().get(0))
                            .withCounter(owner, key(), usual.counter(owner, key()) + 1)
                    : usual;
        }
    }
}
