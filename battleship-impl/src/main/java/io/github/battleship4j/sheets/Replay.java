package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.engine.GameSetup;
import io.github.battleship4j.engine.HiddenFleet;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Plays a stored view again. A fleet that is known answers for itself, and for the other the stored answers are believed. */
@Mutable
public final class Replay {
    private final Map<Player, HiddenFleet> known = new EnumMap<>(Player.class);
    private GameRecord record;
    private boolean hidesAMove;

    /**
     * @param fleets those that are known, of which any may be partial
     * @param isReady whether a fleet that is not known is complete
     */
    public Replay(RuleSet rules, Player first, boolean solo, Map<Player, Fleet> fleets, Predicate<Player> isReady) {
        GameSetup setup = GameSetup.of(rules, first, solo);
        Map<Player, Fleet> resolved = new EnumMap<>(Player.class);
        for (Player owner : Player.values()) {
            Fleet fleet = fleets.get(owner);
            if (solo && owner == first) {
                resolved.put(owner, Fleet.of());
                setup = setup.withReady(owner, true);
            } else if (fleet == null) {
                setup = setup.withReady(owner, solo || isReady.test(owner));
            } else {
                FleetCheck check = FleetCheck.of(rules, owner, fleet);
                Refusals.require(solo ? check.violations() : check.violationsSoFar());
                resolved.put(owner, check.resolved());
                setup = setup.withReady(owner, check.isComplete());
            }
        }
        GameRecord start = GameRecord.atStart(setup);
        resolved.forEach((owner, fleet) -> known.put(owner, HiddenFleet.of(start, owner, fleet)));
        record = start;
    }

    /** Returns the true answers, if the fleet that gives them is known. A secret move on that fleet needs its cells. */
    public Optional<MoveResult> play(MoveResult said) {
        Move move = said.move();
        HiddenFleet own = known.get(move.player());
        Refusals.require(own == null ? record.check(move) : own.check(record, move));
        HiddenFleet waters = known.get(AddedRules.ownerOfWaters(move, record.rules()));
        if (waters == null) {
            record = AnswerCheck.after(record, said, false);
            return Optional.empty();
        }
        MoveResult truth = MoveResult.of(move, List.of());
        if (!move.kind().ends()) {
            waters = waters.answer(record, move);
            truth = waters.told();
        }
        record = record.after(truth);
        known.put(waters.owner(), waters);
        return Optional.of(truth);
    }

    /** For a view of a round whose first move it does not show. No move may follow. */
    public Replay hideFirstMove(boolean isHidden) {
        if (isHidden
                && (record.rules().turns() != Turns.ROUNDS
                        || record.phase() != Phase.PLAYING
                        || record.turn() != record.firstPlayer())) {
            throw Refusals.of(
                    Violation.Kind.WRONG_PHASE, "view.no-round", "no round begins after these moves, so none is open");
        }
        hidesAMove = isHidden;
        return this;
    }

    private GameRecord seen() {
        return hidesAMove ? (GameRecord) Rounds.withHiddenMove(record) : record;
    }

    public GameView spectatorView() {
        return seen().spectatorView();
    }

    /** That player's fleet must be known. */
    public PlayerView viewFor(Player player) {
        return new View(
                seen(),
                Objects.requireNonNull(known.get(player)),
                record.isOver() ? known.get(player.opponent()) : null);
    }

    /** That player's fleet must be known, and the other's not. */
    public Sheet sheetOf(Player player) {
        return new PaperSheet(record, Objects.requireNonNull(known.get(player)));
    }
}
