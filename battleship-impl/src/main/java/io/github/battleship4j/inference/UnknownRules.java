package io.github.battleship4j.inference;

import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.rule.FleetRule;
import java.util.List;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import java.util.Optional;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import java.util.stream.Stream;
import io.github.battleship4j.api.rule.TurnRule;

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
                    .filter(action -> touches || move.player() == owner)
                    .ifPresent(found::add);
        }
        for (Rule rule : rules.added(owner)) {
            if (rule instanceof FleetRule || (isTouched && rule instanceof ShotRule)) {
                found.add(rule);
            }
        }
        return found.stream().findFirst().or(() -> reopensCounted(now, owner));
    }

    /** A cell that only the record has reopened stays shot in the waters, which the numbers told later do not show. */
    private static Optional<Rule> reopensCounted(Standing now, Player owner) {
        List<Standing> counts = new ArrayList<>();
        for (Standing then = now; then.moveCount() > 0; then = then.previous().orElseThrow()) {
            MoveResult heard = then.lastMove().orElseThrow();
            for (Cell cell : EvidenceReader.cellsShot(heard, owner)) {
                if (counts.stream().anyMatch(later -> !later.isShot(owner, cell))) {
                    return Stream.of(owner, owner.opponent())
                            .flatMap(player -> now.rules().added(player).stream())
                            .filter(TurnRule.class::isInstance)
                            .findFirst();
                }
            }
            if (heard.move().player() != owner && (heard.scanned().isPresent() || heard.totals().isPresent())) {
                counts.add(then.previous().orElseThrow());
            }
        }
        return Optional.empty();
    }
}
