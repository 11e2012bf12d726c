package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.placement.FleetCheck;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One side of a game without a referee: the record, the own fleet, and the hits that the opponent has admitted. */
public final class PaperSheet implements Sheet {
    private final GameRecord record;
    private final Player player;
    private final HiddenFleet own;
    private final CellSet hits;

    private PaperSheet(GameRecord record, Player player, HiddenFleet own, CellSet hits) {
        this.record = record;
        this.player = player;
        this.own = own;
        this.hits = hits;
    }

    public static Sheet start(RuleSet rules, Player first, Player player, Fleet own) {
        FleetCheck check = FleetCheck.of(rules, player, own);
        Legality.require(check.violations());
        return at(GameSetup.of(rules, Objects.requireNonNull(first), false), player, check.resolved());
    }

    public static Sheet solo(RuleSet rules, Player shooter) {
        return at(GameSetup.of(rules, shooter, true), shooter, Fleet.of());
    }

    private static Sheet at(GameSetup setup, Player player, Fleet own) {
        GameSetup set = setup.withReady(player, true).withReady(player.opponent(), true);
        return new PaperSheet(
                GameRecord.atStart(set),
                player,
                new HiddenFleet(set, player, own),
                CellSet.empty(set.grid().size()));
    }

    @Override
    public PlayerView view() {
        return new View(record, player, own.fleet(), Optional.empty());
    }

    @Override
    public Sheet play(Move move) {
        Legality.require(Legality.check(record, move));
        if (move.kind() == Move.Kind.RESIGN) {
            return new PaperSheet(record.afterResignation(move), player, own, hits);
        }
        if (move.player() == player) {
            throw Legality.refusal(Violation.of(
                    Violation.Kind.WRONG_PLAYER,
                    "only the opponent can answer this move; record it with those answers"));
        }
        return new PaperSheet(record.after(own.answer(record, move)), player, own, hits);
    }

    @Override
    public Sheet record(Cell cell, Outcome outcome) {
        return record(MoveResult.of(Move.fire(player, cell), List.of(ShotResult.of(player, cell, outcome))));
    }

    @Override
    public Sheet record(MoveResult answered) {
        Move move = answered.move();
        if (move.player() != player) {
            throw Legality.refusal(Violation.of(
                    Violation.Kind.WRONG_PLAYER, "a sheet answers the opponent's moves itself; play the move instead"));
        }
        Legality.require(Legality.check(record, move));
        AnswerCheck check = new AnswerCheck(record, hits, answered);
        return new PaperSheet(check.record(), player, own, check.hits());
    }

    @Override
    public List<Violation> check(MoveResult answered) {
        try {
            record(answered);
            return List.of();
        } catch (RuleViolationException refused) {
            return refused.violations();
        }
    }

    @Override
    public Sheet undo() {
        CellSet before = hits;
        for (ShotResult shot : view().lastMove().map(MoveResult::shots).orElse(List.of())) {
            if (shot.shooter() == player && shot.isHit()) {
                before = before.minus(record.setup().grid().index(shot.cell()));
            }
        }
        return new PaperSheet(record.undone(), player, own, before);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PaperSheet that && view().equals(that.view());
    }

    @Override
    public int hashCode() {
        return view().hashCode();
    }

    @Override
    public String toString() {
        return "Sheet[" + view() + "]";
    }
}
