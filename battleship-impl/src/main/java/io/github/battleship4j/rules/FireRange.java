package io.github.battleship4j.rules;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A shot must land within so many cells, corners included, of one of the shooter's ships afloat. */
public record FireRange(int cells) implements FleetRule {
    private static final String KEY = "fire-range";

    public FireRange {
        Settings.inRange(cells, KEY, 1, Limits.BOARD_SIDE);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return String.valueOf(cells);
    }

    @Override
    public Rule withValue(String value) {
        return new FireRange(Settings.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.fire-range",
                "A shot must land within {count:words} cell{count:s} of one of the shooter's ships afloat, as if both fleets shared one sea. Once those cells are shot, it may land anywhere.",
                cells);
    }

    @Override
    public List<Violation> checkMove(Move move, Waters own) {
        List<Cell> decks =
                firing(own).stream().flatMap(ship -> ship.cells().stream()).collect(Collectors.toList());
        List<Cell> far = new ArrayList<>(move.kind() == Move.Kind.FIRE ? move.cells() : List.of());
        Board board = own.standing().rules().board();
        far.removeIf(cell -> decks.stream().anyMatch(deck -> board.ring(deck, cell) <= cells));
        return Uses.unless(
                far.isEmpty() || !hasAVolleyInRange(decks, own),
                Message.of(
                        "move.out-of-range", "shoot within {count} cell{count:s} of one of your ships afloat", cells),
                far);
    }

    /** Under rounds a ship still fires in the round in which it sinks. */
    private static List<Ship> firing(Waters own) {
        int start = Rounds.start(own.standing(), own.owner()).moveCount();
        Set<Cell> sinkings = new HashSet<>();
        for (Standing then = own.standing();
                then.moveCount() > start;
                then = then.previous().orElseThrow()) {
            MoveResult heard = then.lastMove().orElseThrow();
            heard.shots().stream()
                    .filter(shot -> shot.shooter() != own.owner() && shot.outcome() == Outcome.SUNK)
                    .forEach(shot -> sinkings.add(shot.cell()));
            heard.totals().ifPresent(totals -> sinkings.addAll(totals.cells()));
        }
        return own.fleet().ships().stream()
                .filter(ship -> !own.isSunk(ship) || !Collections.disjoint(ship.cells(), sinkings))
                .collect(Collectors.toList());
    }

    private boolean hasAVolleyInRange(List<Cell> decks, Waters own) {
        Standing game = own.standing();
        int shots = game.shotsThisTurn();
        Set<Cell> open = new HashSet<>();
        Predicate<Cell> isOpen = cell -> !game.isShot(own.owner().opponent(), cell);
        for (Cell deck : decks) {
            for (Cell cell : game.rules().board().around(deck, cells)) {
                if (isOpen.test(cell) && open.add(cell) && open.size() == shots) {
                    return true;
                }
            }
            if (isOpen.test(deck) && open.add(deck) && open.size() == shots) {
                return true;
            }
        }
        return false;
    }
}
