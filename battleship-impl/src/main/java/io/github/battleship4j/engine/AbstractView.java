package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.util.Memo;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The record with its two grids, which are drawn when someone first asks. */
abstract class AbstractView extends AbstractGameState implements GameView {
    private final GameRecord record;

    // Most views are asked only about one grid, or none.
    private final Memo<MarkGrid> firstMarks = new Memo<>();
    private final Memo<MarkGrid> secondMarks = new Memo<>();
    private final Memo<List<MoveResult>> history = new Memo<>();

    AbstractView(GameRecord record) {
        this.record = record;
    }

    abstract Optional<Fleet> knownFleet(Player owner);

    @Override
    final GameRecord record() {
        return record;
    }

    @Override
    public final List<MoveResult> history() {
        return history.get(super::history);
    }

    @Override
    public final Mark mark(Player owner, Cell cell) {
        if (!record.setup().grid().contains(cell)) {
            throw Legality.refusal(Legality.offBoard(cell, rules()));
        }
        return marksOf(owner).markAt(cell);
    }

    @Override
    public final List<ShipClass> shipsAfloat(Player owner) {
        return marksOf(owner).losses().afloat();
    }

    @Override
    public final int sunkCount(Player owner) {
        return marksOf(owner).losses().sunk();
    }

    private MarkGrid marksOf(Player owner) {
        return (Objects.requireNonNull(owner) == Player.FIRST ? firstMarks : secondMarks)
                .get(() -> new MarkGrid(record, owner, knownFleet(owner)));
    }
}
