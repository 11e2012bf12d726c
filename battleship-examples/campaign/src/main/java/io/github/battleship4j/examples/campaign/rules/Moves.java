package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Optional;

/** What several rules ask of a move, or do to its answers. */
final class Moves {
    private Moves() {}

    static boolean uses(Move move, String name) {
        return move.ability().filter(name::equalsIgnoreCase).isPresent();
    }

    static Optional<Ship> afloatAt(Cell cell, Waters waters) {
        return waters.shipAt(cell).filter(ship -> !waters.isSunk(ship));
    }

    static boolean isAmong(Ship ship, List<String> classes) {
        return ship.name().filter(classes::contains).isPresent();
    }

    static List<Violation> refuse(Move move, Message why) {
        return List.of(Violation.of(Violation.Kind.FORBIDDEN, why).withCells(move.cells()));
    }

    /** {@return the waters after a shot that came to nothing, with a note that says why} */
    static Waters foil(Cell cell, Waters before, String note) {
        Waters foiled = before.answer(cell, Outcome.UNTOLD);
        return foiled.withLastAnswer(foiled.lastAnswer().withNote(note, 1));
    }

    /** {@return the game with the cells of the shots that were {@linkplain #foil foiled} open again} */
    static Standing reopenFoiled(MoveResult heard, Standing usual, String note) {
        Standing next = usual;
        for (ShotResult shot : heard.shots()) {
            next = shot.notes().containsKey(note) ? next.reopen(shot.shooter().opponent(), shot.cell()) : next;
        }
        return next;
    }

    static Standing add(Standing now, Player owner, String counter, int amount) {
        return now.withCounter(owner, counter, Math.max(0, now.counter(owner, counter) + amount));
    }
}
