package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.util.Memo;
import java.util.List;
import java.util.Map;

/** The record with its two grids, which are drawn when someone first asks. */
abstract class AbstractView extends ForwardingState implements Implemented.OfGameView {
    private final DerivedStanding standing;
    private final Map<String, String> tags;

    // Most views are asked only about one grid, or none.
    private final List<Memo<MarkGrid>> marks = List.of(new Memo<>(), new Memo<>());
    private final List<Memo<ShipsAfloat>> ships = List.of(new Memo<>(), new Memo<>());
    private final Memo<List<MoveResult>> history = new Memo<>();

    AbstractView(DerivedStanding standing, Map<String, String> tags) {
        this.standing = standing;
        this.tags = tags;
    }

    @Override
    public final Map<String, String> tags() {
        return tags;
    }

    @Override
    protected final DerivedStanding standing() {
        return standing;
    }

    @Override
    public final List<MoveResult> history() {
        return history.get(super::history);
    }

    @Override
    public final Mark mark(Player owner, Cell cell) {
        if (!rules().contains(cell)) {
            throw Refusals.of(Refusals.offBoard(cell, rules()));
        }
        return gridOf(owner).markAt(cell);
    }

    @Override
    public final List<List<Mark>> marks(Player owner) {
        return gridOf(owner).rows();
    }

    private MarkGrid gridOf(Player owner) {
        return marks.get(owner.number() - 1).get(() -> new MarkGrid(standing, owner, watersOf(owner)));
    }

    @Override
    public final List<ShipClass> shipsAfloat(Player owner) {
        return shipsOf(owner).possibly();
    }

    @Override
    public final List<ShipClass> shipsSurelyAfloat(Player owner) {
        return shipsOf(owner).surely();
    }

    @Override
    public final int sunkCount(Player owner) {
        return shipsOf(owner).sunk();
    }

    private ShipsAfloat shipsOf(Player owner) {
        KnownWaters waters = watersOf(owner);
        return ships.get(owner.number() - 1)
                .get(() -> waters == null ? ShipsAfloat.told(standing, owner) : ShipsAfloat.seen(waters));
    }
}
