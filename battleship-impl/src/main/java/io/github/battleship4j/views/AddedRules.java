package io.github.battleship4j.views;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the rules that were added to a game mean for one of its moves. */
public final class AddedRules {
    private AddedRules() {}

    public static Optional<Action> actionOf(Move move, RuleSet rules) {
        if (move.kind() == Move.Kind.ABILITY) {
            for (Rule rule : rules.added(move.player())) {
                if (rule instanceof Action action
                        && action.key().equalsIgnoreCase(move.ability().orElseThrow())) {
                    return Optional.of(action);
                }
            }
        }
        return Optional.empty();
    }

    public static List<Action> actions(RuleSet rules, Player owner) {
        return rules.added(owner).stream()
                .filter(Action.class::isInstance)
                .map(Action.class::cast)
                .collect(Collectors.toList());
    }

    public static boolean isSecret(Move move, RuleSet rules) {
        return targetOf(move, rules) == Action.Target.OWN_IN_SECRET;
    }

    private static Action.Target targetOf(Move move, RuleSet rules) {
        return move.kind() == Move.Kind.ABILITY
                ? actionOf(move, rules).map(Action::target).orElse(Action.Target.ENEMY)
                : Action.Target.ENEMY;
    }

    /** Whether an added rule has a part in the answers, so that nothing can be assumed of them. */
    public static boolean mayHaveAnyForm(Move move, RuleSet rules) {
        return !move.kind().ends()
                && (actionOf(move, rules).isPresent()
                        || rules.added(move.player().opponent()).stream().anyMatch(ShotRule.class::isInstance));
    }

    /** Whose waters a move touches. */
    public static Player ownerOfWaters(Move move, RuleSet rules) {
        return targetOf(move, rules) == Action.Target.ENEMY ? move.player().opponent() : move.player();
    }

    public static boolean anyIn(RuleSet rules) {
        return !rules.added(Player.FIRST).isEmpty()
                || !rules.added(Player.SECOND).isEmpty();
    }

    public static boolean isAutomatic(Move move, RuleSet rules) {
        return move.kind() == Move.Kind.ABILITY
                && actionOf(move, rules).filter(Action::isAutomatic).isPresent();
    }
}
