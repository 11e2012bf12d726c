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

/** One side of a game without a referee: the record, the own fleet, and what the opponent has admitted. */
public final class PaperSheet implements Sheet {
    private final GameRecord record;
    private final Player player;
    private final HiddenFleet own;
    private final AnswerCheck.Admitted admitted;

    PaperSheet(GameRecord record, Player player, HiddenFleet own, AnswerCheck.Admitted admitted) {
        this.record = record;
        this.player = player;
        this.own = own;
        this.admitted = admitted;
    }

    public static PaperSheet start(RuleSet rules, Player first, Player player, Fleet own) {
        FleetCheck check = FleetCheck.of(rules, player, own);
        Legality.require(check.violations());
        return at(GameSetup.of(rules, Objects.requireNonNull(first), false), player, check.resolved());
    }

    public static PaperSheet solo(RuleSet rules, Player shooter) {
        return at(GameSetup.of(rules, shooter, true), shooter, Fleet.of());
    }

    private static PaperSheet at(GameSetup setup, Player player, Fleet own) {
        GameSetup set = setup.withReady(player, true).withReady(player.opponent(), true);
        return new PaperSheet(
                GameRecord.atStart(set),
                player,
                new HiddenFleet(set, player, own),
                AnswerCheck.Admitted.nothingOf(set, player.opponent()));
    }

    @Override
    public PlayerView view() {
        return new View(record, player, own.fleet(), Optional.empty());
    }

    @Override
    public PaperSheet play(Move move) {
        Legality.require(Legality.check(record, move));
        if (move.player() == player && !move.kind().ends()) {
            throw Legality.refusal(
                    Violation.Kind.WRONG_PLAYER,
                    "sheet.own-move",
                    "only the opponent can answer this move; record it with those answers");
        }
        return new PaperSheet(record.after(own.answer(record, move)), player, own, admitted);
    }

    @Override
    public Sheet record(Cell cell, Outcome outcome) {
        return record(MoveResult.of(Move.fire(player, cell), List.of(ShotResult.of(player, cell, outcome))));
    }

    @Override
    public Sheet record(MoveResult answered) {

        Move move = answered.move();
        if (move.player() != player) {
            throw Legality.refusal(
                    Violation.Kind.WRONG_PLAYER,
                    "sheet.opponents-move",
                    "a sheet answers the opponent's moves itself; play the move instead");
        }
        Legality.require(Legality.check(record, move));
        AnswerCheck check = new AnswerCheck(record, admitted, move, true);
        return new PaperSheet(check.take(answered), player, own, check.admitted());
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
        GameRecord before = record.undone();
        CellSet hits = admitted.hits();
        for (ShotResult shot : view().lastMove().orElseThrow().shots()) {
            if (shot.shooter() == player && shot.isHit()) {
                hits = hits.minus(record.setup().grid().index(shot.cell()));
            }
        }
        Player enemy = player.opponent();
        boolean sankNothing = before.resources().of(enemy).strength()
                == record.resources().of(enemy).strength();
        Losses losses = sankNothing ? admitted.losses() : Losses.told(before, enemy);
        return new PaperSheet(before, player, own, new AnswerCheck.Admitted(hits, losses));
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
