package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.rulebook.Rulebook;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.KnownWaters;
import io.github.battleship4j.views.Notes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The second step: one player's secret, which answers the moves on it. It links to what it was before the latest of them,
 * so undo is one step back.
 */
public final class HiddenFleet implements KnownWaters {
    private final FleetLayout layout;

    /** The cells where a shot has taken effect, and the first cell of each sunk ship. */
    private final CellSet shot;

    private final CellSet sunk;
    private final Notes notes;
    private final @Nullable HiddenFleet earlier;
    private final GameRecord standing;
    private final MoveResult reply;

    private HiddenFleet(
            FleetLayout layout,
            CellSet shot,
            CellSet sunk,
            Notes notes,
            @Nullable HiddenFleet earlier,
            GameRecord standing,
            MoveResult reply) {
        this.layout = layout;
        this.shot = shot;
        this.sunk = sunk;
        this.notes = notes;
        this.earlier = earlier;
        this.standing = standing;
        this.reply = reply;
    }

    /** The fleet must be legal so far, and resolved. */
    public static HiddenFleet of(GameRecord start, Player owner, Fleet fleet) {
        CellSet none = CellSet.empty(start.setup().grid().size());
        MoveResult noMove = MoveResult.of(Move.fire(owner.opponent()), List.of());
        return new HiddenFleet(
                new FleetLayout(start.setup(), owner, fleet, fleet), none, none, Notes.NONE, null, start, noMove);
    }

    /** Answers a legal move on these waters. */
    public HiddenFleet answer(GameRecord record, Move called) {
        Rulebook rulebook = record.setup().rulebook();
        Move move = rulebook.asWritten(called);
        Waters before = rulebook.beforeMove(inMove(record, move));
        List<Cell> cells = move.cells();
        Waters after = move.kind() == Move.Kind.ABILITY ? rulebook.perform(move, before) : before.shoot(cells.get(0));
        for (int at = 1; at < cells.size() && move.kind() == Move.Kind.FIRE; at++) {
            after = after.shoot(cells.get(at));
        }
        return (HiddenFleet) rulebook.afterMove(before, after);
    }

    /** The latest reply, as both players hear it. */
    public MoveResult told() {
        return AnswerFilter.published(reply, standing);
    }

    @Override
    public Waters shoot(Cell cell) {
        int index = standing.setup().indexOf(cell);
        HiddenFleet usual;
        if (shot.contains(index)) {
            usual = with(ShotResult.wasted(owner().opponent(), cell), shot, sunk);
        } else {
            Outcome outcome = layout.outcomeAt(index, shot);
            usual = with(layout.worded(cell, index, outcome), shot.plus(index), sunkAfter(index, outcome));
        }
        return standing.setup().rulebook().shot(cell, this, usual);
    }

    @Override
    public HiddenFleet answer(Cell cell, Outcome outcome) {
        if (outcome == Outcome.SUNK && shipAt(cell).map(this::isSunk).orElse(true)) {
            throw new IllegalArgumentException("only a ship afloat can sink");
        }
        int index = standing.setup().indexOf(cell);
        return with(layout.worded(cell, index, outcome), shot, sunkAfter(index, outcome));
    }

    private CellSet sunkAfter(int index, Outcome outcome) {
        return outcome == Outcome.SUNK ? sunk.plus(layout.firstCellOfShipAt(index)) : sunk;
    }

    private HiddenFleet with(ShotResult answer, CellSet nowShot, CellSet nowSunk) {
        // Worked out first: an object whose fields are all at hand is made without the collector's write barriers.
        MoveResult more = reply.plus(answer);
        return new HiddenFleet(layout, nowShot, nowSunk, notes, earlier, standing, more);
    }

    @Override
    public HiddenFleet withReply(MoveResult other) {
        if (!other.move().equals(reply.move())) {
            throw new IllegalArgumentException("the reply is to another move");
        }
        return new HiddenFleet(layout, shot, sunk, notes, earlier, standing, other);
    }

    @Override
    public HiddenFleet withShot(Cell cell, boolean isShot) {
        if (!isShot && isShot(cell) && shipAt(cell).filter(this::isSunk).isPresent()) {
            throw new IllegalArgumentException("a wreck cannot be mended, since it would sink twice");
        }
        int index = standing.setup().indexOf(cell);
        CellSet nowShot = isShot ? shot.plus(index) : shot.minus(index);
        return new HiddenFleet(layout, nowShot, sunk, notes, earlier, standing, reply);
    }

    @Override
    public HiddenFleet withFleet(Fleet fleet) {
        fleet.ships().forEach(layout::classOf);
        FleetLayout moved = new FleetLayout(standing.setup(), owner(), placed(), fleet);
        return new HiddenFleet(moved, shot, sunk, notes, earlier, standing, reply);
    }

    @Override
    public HiddenFleet withCounter(String name, int value) {
        return new HiddenFleet(layout, shot, sunk, notes.withCounter(name, value), earlier, standing, reply);
    }

    @Override
    public HiddenFleet withCells(String name, List<Cell> cells) {
        return new HiddenFleet(layout, shot, sunk, notes.withCells(name, cells), earlier, standing, reply);
    }

    @Override
    public HiddenFleet inMove(Standing now, Move move) {
        GameRecord record = (GameRecord) now;
        MoveResult unanswered = MoveResult.of(move, List.of());
        return new HiddenFleet(layout, shot, sunk, notes, this, record, unanswered);
    }

    @Override
    public HiddenFleet at(Standing then) {
        HiddenFleet waters = this;
        while (waters.earlier != null && waters.standing.moveCount() >= then.moveCount()) {
            waters = waters.earlier;
        }
        return waters;
    }

    @Override
    public List<Move> secretMoves() {
        List<Move> moves = new ArrayList<>();
        for (HiddenFleet waters = this; waters != null; waters = waters.earlier) {
            if (AddedRules.isSecret(waters.reply.move(), standing.rules())) {
                moves.add(waters.reply.move());
            }
        }
        Collections.reverse(moves);
        return List.copyOf(moves);
    }

    @Override
    public List<Violation> check(Standing now, Move move) {
        Standing seen = Rounds.seenBy(owner(), now);
        return Legality.check((GameRecord) seen, move, at(seen));
    }

    @Override
    public List<Cell> targets(Standing now) {
        Standing seen = Rounds.seenBy(owner(), now);
        return Legality.targets((GameRecord) seen, at(seen));
    }

    @Override
    public Player owner() {
        return layout.owner();
    }

    @Override
    public Fleet placed() {
        return layout.placed();
    }

    @Override
    public Fleet fleet() {
        return layout.fleet();
    }

    @Override
    public Optional<Ship> shipAt(Cell cell) {
        return layout.shipAt(standing.setup().indexOf(cell));
    }

    @Override
    public boolean isShot(Cell cell) {
        return shot.contains(standing.setup().indexOf(cell));
    }

    @Override
    public boolean isSunk(Ship ship) {
        return sunk.contains(standing.setup().indexOf(ship.cells().get(0)));
    }

    @Override
    public Notes notes() {
        return notes;
    }

    @Override
    public GameRecord standing() {
        return standing;
    }

    @Override
    public MoveResult reply() {
        return reply;
    }

    @Override
    public boolean isVisible(Cell cell) {
        return shipAt(cell)
                .filter(ship -> !standing.setup().rulebook().hides(ship, this))
                .isPresent();
    }
}
