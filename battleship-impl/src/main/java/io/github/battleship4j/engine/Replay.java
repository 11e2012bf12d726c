package io.github.battleship4j.engine;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.util.Mutable;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Plays a stored view again. A fleet that is known answers for itself; for one that is not, the stored answers are
 * believed if they have a form that the rules allow.
 */
@Mutable
public final class Replay {
    private final Map<Player, HiddenFleet> known = new EnumMap<>(Player.class);
    private final Map<Player, AnswerCheck.Admitted> admitted = new EnumMap<>(Player.class);
    private GameRecord record;

    /**
     * @param fleets those that are known, of which any may be partial
     * @param isReady whether a fleet that is not known is complete
     */
    public Replay(RuleSet rules, Player first, boolean solo, Map<Player, Fleet> fleets, Predicate<Player> isReady) {
        GameSetup setup = GameSetup.of(rules, first, solo);
        for (Player owner : Player.values()) {
            Fleet fleet = fleets.get(owner);
            if (solo && owner == first) {
                known.put(owner, new HiddenFleet(setup, owner, Fleet.of()));
                setup = setup.withReady(owner, true);
            } else if (fleet == null) {
                admitted.put(owner, AnswerCheck.Admitted.nothingOf(setup, owner));
                setup = setup.withReady(owner, solo || isReady.test(owner));
            } else {
                FleetCheck check = FleetCheck.of(rules, owner, fleet);
                Legality.require(solo ? check.violations() : check.violationsSoFar());
                known.put(owner, new HiddenFleet(setup, owner, check.resolved()));
                setup = setup.withReady(owner, check.isComplete());
            }
        }
        record = GameRecord.atStart(setup);
    }

    /** Returns the true answers, if the fleet that gives them is known. */
    public Optional<MoveResult> play(MoveResult said) {
        Move move = said.move();
        Legality.require(Legality.check(record, move));
        Player owner = move.player().opponent();
        HiddenFleet fleet = known.get(owner);
        if (fleet != null) {
            MoveResult truth = fleet.answer(record, move);
            record = record.after(truth);
            return Optional.of(truth);
        }
        AnswerCheck check = new AnswerCheck(record, Objects.requireNonNull(admitted.get(owner)), move, false);
        record = check.take(said);
        admitted.put(owner, check.admitted());
        return Optional.empty();
    }

    public GameView spectatorView() {
        return new SpectatorView(record);
    }

    /** That player's fleet must be known. */
    public PlayerView viewFor(Player player) {
        Optional<Fleet> enemy = Optional.ofNullable(known.get(player.opponent()))
                .filter(fleet -> record.turn().phase() == Phase.FINISHED)
                .map(HiddenFleet::fleet);
        return new View(
                record, player, Objects.requireNonNull(known.get(player)).fleet(), enemy);
    }

    /** That player's fleet must be known, and the other's not. */
    public Sheet sheetOf(Player player) {
        return new PaperSheet(
                record,
                player,
                Objects.requireNonNull(known.get(player)),
                Objects.requireNonNull(admitted.get(player.opponent())));
    }
}
