package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.placement.FleetCheck;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The game: the public record and both secrets. */
public final class Referee extends AbstractGameState implements Game {
    private final GameRecord record;
    private final HiddenFleet first;
    private final HiddenFleet second;

    private Referee(GameRecord record, HiddenFleet first, HiddenFleet second) {
        this.record = record;
        this.first = first;
        this.second = second;
    }

    public static Game start(RuleSet rules, Player first) {
        return emptyAt(GameSetup.of(rules, Objects.requireNonNull(first), false));
    }

    /** The game before the first move, when either fleet may still be partial. */
    public static Game placing(RuleSet rules, Player first, Fleet ofFirst, Fleet ofSecond) {
        return emptyAt(GameSetup.of(rules, first, false))
                .placed(Player.FIRST, ofFirst, FleetCheck::violationsSoFar)
                .placed(Player.SECOND, ofSecond, FleetCheck::violationsSoFar);
    }

    public static Game solo(RuleSet rules, Player shooter, Fleet target) {
        return emptyAt(GameSetup.of(rules, shooter, true).withReady(shooter, true))
                .place(shooter.opponent(), target);
    }

    private static Referee emptyAt(GameSetup setup) {
        HiddenFleet empty = new HiddenFleet(setup, Player.FIRST, Fleet.of());
        return new Referee(GameRecord.atStart(setup), empty, empty);
    }

    @Override
    GameRecord record() {
        return record;
    }

    @Override
    public Game place(Player player, Fleet fleet) {
        return placed(player, fleet, FleetCheck::violations);
    }

    @Override
    public Game place(Player player, Ship ship) {
        return placed(player, fleet(player).plus(ship), FleetCheck::violationsSoFar);
    }

    @Override
    public Game placeMine(Player player, Cell cell) {
        return placed(player, fleet(player).plusMine(cell), FleetCheck::violationsSoFar);
    }

    @Override
    public Game clearFleet(Player player) {
        return placed(player, Fleet.of(), FleetCheck::violationsSoFar);
    }

    private Referee placed(Player player, Fleet fleet, Function<FleetCheck, List<Violation>> faults) {
        if (phase() != Phase.PLACING) {
            throw Legality.refusal(Legality.wrongPhase(record));
        }
        FleetCheck check = FleetCheck.of(rules(), player, fleet);
        Legality.require(faults.apply(check));
        GameSetup setup = record.setup().withReady(player, check.isComplete());
        HiddenFleet hidden = new HiddenFleet(setup, player, check.resolved());
        GameRecord start = GameRecord.atStart(setup);
        return player == Player.FIRST ? new Referee(start, hidden, second) : new Referee(start, first, hidden);
    }

    @Override
    public Game play(Move move) {
        Legality.require(check(move));
        return with(record.after(hiddenFleetOf(move.player().opponent()).answer(record, move)));
    }

    @Override
    public Game fire(Player player, Cell cell) {
        if (!Legality.isPlainShot(record, player, cell)) {
            return play(Move.fire(player, cell));
        }
        int index = record.setup().grid().index(cell);
        return with(record.afterPlainShot(
                hiddenFleetOf(player.opponent()).answer(player, cell, index, record.shotBy(player)), index));
    }

    @Override
    public Game resign(Player player) {
        return play(Move.resign(player));
    }

    @Override
    public Game forfeit(Player player) {
        return play(Move.forfeit(player));
    }

    @Override
    public Game undo() {
        return with(record.undone());
    }

    private Game with(GameRecord next) {
        return new Referee(next, first, second);
    }

    @Override
    public Fleet fleet(Player player) {
        return hiddenFleetOf(Objects.requireNonNull(player)).fleet();
    }

    @Override
    public PlayerView viewFor(Player player) {
        return new View(
                record, player, fleet(player), isOver() ? Optional.of(fleet(player.opponent())) : Optional.empty());
    }

    private HiddenFleet hiddenFleetOf(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Referee that
                && record.equals(that.record)
                && first.fleet().equals(that.first.fleet())
                && second.fleet().equals(that.second.fleet());
    }

    @Override
    public int hashCode() {
        return Objects.hash(record, first.fleet(), second.fleet());
    }

    @Override
    public String toString() {
        return "Game[" + summary() + "]";
    }
}
