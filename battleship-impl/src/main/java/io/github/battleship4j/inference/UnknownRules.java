package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.rules.AirDefence;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.rules.DyingShot;
import io.github.battleship4j.rules.FireRange;
import io.github.battleship4j.rules.Flee;
import io.github.battleship4j.rules.GiveDeck;
import io.github.battleship4j.rules.MayTouch;
import io.github.battleship4j.rules.Minesweepers;
import io.github.battleship4j.rules.MoveShip;
import io.github.battleship4j.rules.Seeker;
import io.github.battleship4j.rules.Shield;
import io.github.battleship4j.rules.Shop;
import io.github.battleship4j.rules.Stealth;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an added rule that has a part in what is known of one player's waters, so that {@link Evidence} may be wrong. */
public final class UnknownRules {
    private UnknownRules() {}

    /** A rule for answers matters from the first move on those waters, and an action from its first use. */
    public static Optional<Rule> first(Standing now, Player owner) {
        RuleSet rules = now.rules();
        if (!AddedRules.anyIn(rules)) {
            return Optional.empty();
        }
        List<Rule> found = new ArrayList<>();
        boolean isTouched = false;
        for (MoveResult heard : now.history()) {
            Move move = heard.move();
            boolean touches = !move.kind().ends() && AddedRules.ownerOfWaters(move, rules) == owner;
            isTouched |= touches;
            AddedRules.actionOf(move, rules)
                    .filter(action -> (touches || move.player() == owner) && !isRead(action, heard, rules.side(owner)))
                    .ifPresent(found::add);
        }
        for (Rule rule : rules.added(owner)) {
            if ((rule instanceof FleetRule || (isTouched && rule instanceof ShotRule)) && !isRead(rule, now, owner)) {
                found.add(rule);
            }
        }
        return found.stream().findFirst().or(() -> reopensCounted(now, owner));
    }

    /** Whether {@link EvidenceReader} takes from a move all that it tells of the layout. */
    private static boolean isRead(Action action, MoveResult heard, Side side) {
        if (action instanceof Seeker) {
            // Stopped at its aim, it has either found a deck there or none at all.
            return heard.shots().stream()
                    .noneMatch(shot -> shot.outcome() == Outcome.UNTOLD
                            && heard.move().cells().contains(shot.cell()));
        }
        return action instanceof DyingShot
                || action instanceof Minesweepers
                || action instanceof Shield
                || (action instanceof GiveDeck && !hasVitalDecks(side));
    }

    /** Defences and purchases are independent of the layout, a ship that has not moved lies where it was placed, and one that has not fired has not shown its range. */
    private static boolean isRead(Rule rule, Standing now, Player owner) {
        return rule instanceof Stealth
                || rule instanceof MayTouch
                || rule instanceof DyingShot
                || rule instanceof Minesweepers
                || rule instanceof AirDefence
                || rule instanceof Shield
                || rule instanceof MoveShip
                || (rule instanceof Armour && !hasVitalDecks(now.rules().side(owner)))
                || (rule instanceof Shop && !FleetCheck.buysPieces(now.rules(), owner))
                || (rule instanceof Flee && (now.isSolo() || now.hitCount(owner) == 0))
                || (rule instanceof FireRange
                        && now.history().stream()
                                .noneMatch(heard -> heard.move().player() == owner));
    }

    private static boolean hasVitalDecks(Side side) {
        return side.ships().stream().anyMatch(ships -> ships.shape().vital().isPresent());
    }

    /** A cell that only the record has reopened stays shot in the waters, which the numbers told later do not show. */
    private static Optional<Rule> reopensCounted(Standing now, Player owner) {
        List<Standing> counts = new ArrayList<>();
        for (Standing then = now; then.moveCount() > 0; then = then.previous().orElseThrow()) {
            MoveResult heard = then.lastMove().orElseThrow();
            for (Cell cell : cellsSpent(heard, owner)) {
                if (counts.stream().anyMatch(later -> !later.isShot(owner, cell))) {
                    return Stream.of(owner, owner.opponent())
                            .flatMap(player -> now.rules().added(player).stream())
                            .filter(TurnRule.class::isInstance)
                            .findFirst();
                }
            }
            if (heard.move().player() != owner
                    && (heard.scanned().isPresent() || heard.totals().isPresent())) {
                counts.add(then.previous().orElseThrow());
            }
        }
        return Optional.empty();
    }

    private static List<Cell> cellsSpent(MoveResult heard, Player owner) {
        List<Cell> cells = new ArrayList<>();
        heard.shots().stream()
                .filter(shot -> shot.shooter() != owner && !EvidenceReader.isHeldOff(shot))
                .forEach(shot -> cells.add(shot.cell()));
        heard.totals()
                .filter(totals -> heard.move().player() != owner)
                .ifPresent(totals -> cells.addAll(totals.cells()));
        return cells;
    }
}
