package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.engine.HiddenFleet;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.View;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One side of a game without a referee: the record and the own waters. */
public final class PaperSheet implements Implemented.OfSheet {
    private final GameRecord record;
    private final HiddenFleet own;

    PaperSheet(GameRecord record, HiddenFleet own) {
        this.record = record;
        this.own = own;
    }

    public static Sheet start(RuleSet rules, Player first, Player player, Fleet own) {
        Refusals.require(FleetCheck.of(rules, player, own).violations());
        return new Replay(rules, first, false, Map.of(player, own), owner -> true).sheetOf(player);
    }

    public static Sheet solo(RuleSet rules, Player shooter) {
        return new Replay(rules, shooter, true, Map.of(), owner -> true).sheetOf(shooter);
    }

    @Override
    public PlayerView view() {
        return new View(record, own, null);
    }

    @Override
    public Sheet play(Move move) {
        Refusals.require(move.player() == own.owner() ? own.check(record, move) : record.check(move));
        if (move.kind().ends()) {
            return new PaperSheet(record.after(MoveResult.of(move, List.of())), own);
        }
        if (AddedRules.ownerOfWaters(move, record.rules()) != own.owner()) {
            throw Refusals.of(
                    Violation.Kind.WRONG_PLAYER,
                    "sheet.own-move",
                    "only the opponent can answer this move; record it with those answers");
        }
        HiddenFleet after = own.answer(record, move);
        return new PaperSheet(record.after(after.told()), after);
    }

    @Override
    public Sheet record(Cell cell, Outcome outcome) {
        return record(MoveResult.of(Move.fire(own.owner(), cell), List.of(ShotResult.of(own.owner(), cell, outcome))));
    }

    @Override
    public Sheet record(MoveResult answered) {
        Move move = answered.move();
        boolean isOwn = move.player() == own.owner();
        if (AddedRules.ownerOfWaters(move, record.rules()) == own.owner()) {
            throw Refusals.of(
                    Violation.Kind.WRONG_PLAYER,
                    "sheet.opponents-move",
                    "a sheet answers the opponent's moves itself; play the move instead");
        }
        Refusals.require(isOwn ? own.check(record, move) : record.check(move));
        return new PaperSheet(AnswerCheck.after(record, answered, true), own);
    }

    @Override
    public List<Violation> check(MoveResult answered) {
        return Guard.reasons(() -> {
            record(answered);
            return List.of();
        });
    }

    @Override
    public Sheet undo() {
        GameRecord before = record.undone();
        return new PaperSheet(before, own.at(before));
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
