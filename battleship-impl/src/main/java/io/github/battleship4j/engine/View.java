package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.util.Memo;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The record and the fleets that one player may see. It cannot leak what it does not hold. */
public final class View extends AbstractGameState implements PlayerView {
    private final GameRecord record;
    private final Player player;
    private final Fleet fleet;
    private final Optional<Fleet> enemyFleet;
    // Most views are asked only about one grid, or none.
    private final Memo<MarkGrid> ownMarks = new Memo<>();
    private final Memo<MarkGrid> enemyMarks = new Memo<>();
    private final Memo<List<MoveResult>> history = new Memo<>();

    View(GameRecord record, Player player, Fleet fleet, Optional<Fleet> enemyFleet) {
        this.record = record;
        this.player = player;
        this.fleet = fleet;
        this.enemyFleet = enemyFleet;
    }

    /** The view before the first move, when either fleet may still be partial. */
    public static PlayerView placing(
            RuleSet rules, Player first, Player player, Fleet partialFleet, boolean enemyReady) {
        FleetCheck check = FleetCheck.of(rules, player, partialFleet);
        Legality.require(check.violationsSoFar());
        GameSetup setup = GameSetup.of(rules, first, false)
                .withReady(player, check.isComplete())
                .withReady(player.opponent(), enemyReady);
        return new View(GameRecord.atStart(setup), player, check.resolved(), Optional.empty());
    }

    @Override
    GameRecord record() {
        return record;
    }

    /** What the player knew before the latest move. */
    View undone() {
        return new View(record.undone(), player, fleet, Optional.empty());
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public Fleet fleet() {
        return fleet;
    }

    @Override
    public Optional<Fleet> enemyFleet() {
        return enemyFleet;
    }

    @Override
    public List<MoveResult> history() {
        return history.get(super::history);
    }

    @Override
    public Mark mark(Player owner, Cell cell) {
        if (!record.setup().grid().contains(cell)) {
            throw Legality.refusal(Legality.offBoard(cell, rules()));
        }
        return marksOf(owner).markAt(cell);
    }

    @Override
    public List<ShipClass> shipsAfloat(Player owner) {
        return marksOf(owner).losses().afloat();
    }

    @Override
    public int sunkCount(Player owner) {
        return marksOf(owner).losses().sunk();
    }

    private MarkGrid marksOf(Player owner) {
        return Objects.requireNonNull(owner) == player
                ? ownMarks.get(() -> new MarkGrid(record, owner, Optional.of(fleet)))
                : enemyMarks.get(() -> new MarkGrid(record, owner, enemyFleet));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View that
                && player == that.player
                && record.equals(that.record)
                && fleet.equals(that.fleet)
                && enemyFleet.equals(that.enemyFleet);
    }

    @Override
    public int hashCode() {
        return Objects.hash(record, player.number(), fleet);
    }

    @Override
    public String toString() {
        return "PlayerView[of player " + player.number() + ", " + summary() + "]";
    }
}
