package io.github.battleship4j.engine;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.internal.HostText;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.util.Unguessable;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.ForwardingState;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.View;
import java.util.List;
import java.util.Map;

/** The game: the public record and both secrets. */
public final class Referee extends ForwardingState implements Implemented.OfGame {
    private final GameRecord record;
    private final HiddenFleet first;
    private final HiddenFleet second;
    private final Map<String, String> tags;

    private Referee(GameRecord record, HiddenFleet first, HiddenFleet second, Map<String, String> tags) {
        this.record = record;
        this.first = first;
        this.second = second;
        this.tags = tags;
    }

    public static Referee start(RuleSet rules, Player first) {
        return at(GameRecord.atStart(GameSetup.of(rules, first, false)), Fleet.of(), Fleet.of(), Map.of());
    }

    /** The game before the first move, when either fleet may still be partial. */
    public static Game placing(RuleSet rules, Player first, Fleet ofFirst, Fleet ofSecond) {
        return start(rules, first).placed(Player.FIRST, ofFirst, false).placed(Player.SECOND, ofSecond, false);
    }

    public static Game solo(RuleSet rules, Player shooter, Fleet target) {
        GameSetup setup = GameSetup.of(rules, shooter, true).withReady(shooter, true);
        return at(GameRecord.atStart(setup), Fleet.of(), Fleet.of(), Map.of()).place(shooter.opponent(), target);
    }

    /** The waters must have answered the record's moves. */
    public static Game of(GameRecord record, HiddenFleet ofFirst, HiddenFleet ofSecond) {
        return new Referee(record, ofFirst, ofSecond, Map.of());
    }

    private static Referee at(GameRecord start, Fleet ofFirst, Fleet ofSecond, Map<String, String> tags) {
        return new Referee(
                start,
                HiddenFleet.of(start, Player.FIRST, ofFirst),
                HiddenFleet.of(start, Player.SECOND, ofSecond),
                tags);
    }

    @Override
    public Game play(Move called) {
        Refusals.require(watersOf(called.player()).check(record, called));
        if (called.kind().ends()) {
            return new Referee(record.after(MoveResult.of(called, List.of())), first, second, tags);
        }
        Player owner = AddedRules.ownerOfWaters(called, record.rules());
        HiddenFleet waters = watersOf(owner).answer(record, called);
        GameRecord next = record.after(waters.told());
        Referee game = owner == Player.FIRST
                ? new Referee(next, waters, second, tags)
                : new Referee(next, first, waters, tags);
        return next.demand().isEmpty() ? game : game.withAutomaticMoves();
    }

    private Game withAutomaticMoves() {
        return record.setup()
                .rulebook()
                .automaticMove(record, () -> watersOf(turn()).inMove(record, Move.fire(turn())))
                .map(this::play)
                .orElse(this);
    }

    @Override
    public Game play(Bot bot, long seed) {
        Refusals.require(phase() == Phase.PLAYING ? List.of() : List.of(Refusals.wrongPhase(record)));
        Move move = bot.choose(viewFor(turn()), seed);
        Refusals.require(move.player() == turn() ? List.of() : List.of(Refusals.outOfTurn(record, move)));
        return play(move);
    }

    @Override
    public Game play(Bot bot) {
        return play(bot, Unguessable.seed());
    }

    @Override
    public Game undo() {
        GameRecord before = ((GameRecord) History.beforeAutomaticMoves(record)).undone();
        return new Referee(before, first.at(before), second.at(before), tags);
    }

    @Override
    public Game place(Player player, Fleet fleet) {
        return placed(player, fleet, true);
    }

    @Override
    public Game place(Player player, Ship ship) {
        return placed(player, fleet(player).plus(ship), false);
    }

    @Override
    public Game placeMine(Player player, Cell cell) {
        return placed(player, fleet(player).plusMine(cell), false);
    }

    @Override
    public Game placeExtra(Player player, Fleet.Extra extra) {
        return placed(player, fleet(player).plusExtra(extra), false);
    }

    @Override
    public Game clearFleet(Player player) {
        return placed(player, Fleet.of(), false);
    }

    private Referee placed(Player player, Fleet fleet, boolean mustBeWhole) {
        Refusals.require(phase() == Phase.PLACING ? List.of() : List.of(Refusals.wrongPhase(record)));
        FleetCheck check = FleetCheck.of(rules(), player, fleet);
        Refusals.require(mustBeWhole ? check.violations() : check.violationsSoFar());
        GameRecord start = GameRecord.atStart(record.setup().withReady(player, check.isComplete()));
        Fleet ofFirst = player == Player.FIRST ? check.resolved() : first.placed();
        Fleet ofSecond = player == Player.FIRST ? second.placed() : check.resolved();
        return at(start, ofFirst, ofSecond, tags);
    }

    @Override
    public Fleet fleet(Player player) {
        return watersOf(player).placed();
    }

    @Override
    public PlayerView viewFor(Player player) {
        GameRecord seen = (GameRecord) Rounds.seenBy(player, record);
        return new View(seen, watersOf(player).at(seen), isOver() ? watersOf(player.opponent()) : null);
    }

    @Override
    public Map<String, String> tags() {
        return tags;
    }

    @Override
    public Game withTag(String name, String text) {
        return new Referee(record, first, second, HostText.with(tags, name, text));
    }

    @Override
    protected GameRecord standing() {
        return record;
    }

    @Override
    protected HiddenFleet watersOf(Player owner) {
        return owner.number() == 1 ? first : second;
    }
}
