package io.github.battleship4j.rules;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the optional rules of one player, by their steps: those that a rule set's accessors stand for, then those added. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a loop over an empty array costs a shot nothing.
public record RulesOfPlayer(
        FleetRule[] fleetRules, TurnRule[] turnRules, ShotRule[] shotRules, Map<String, Action> actions) {

    public static RulesOfPlayer of(RuleSet rules, Player owner) {
        List<Rule> all = all(rules, owner);
        Map<String, Action> actions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        only(Action.class, all).forEach(action -> actions.put(action.key(), action));
        return new RulesOfPlayer(
                only(FleetRule.class, all).toArray(new FleetRule[0]),
                only(TurnRule.class, all).toArray(new TurnRule[0]),
                only(ShotRule.class, all).toArray(new ShotRule[0]),
                actions);
    }

    public static List<FleetRule> fleetRules(RuleSet rules, Player owner) {
        return only(FleetRule.class, all(rules, owner));
    }

    private static List<Rule> all(RuleSet rules, Player owner) {
        Side side = rules.side(owner);
        List<Rule> all = new ArrayList<>();
        if (rules.edge() != Edge.FREE) {
            all.add(new EdgeRule(rules.edge()));
        }
        if (side.ships().stream().anyMatch(ships -> ships.shape().vital().isPresent())) {
            all.add(new VitalDeck());
        }
        if (rules.nearMiss() != NearMiss.NONE) {
            all.add(new NearMisses(rules.nearMiss()));
        }
        if (rules.repeatedShot() == RepeatedShot.WASTED) {
            all.add(new WastedShots());
        }
        if (rules.afterHit() == AfterHit.PASS) {
            all.add(new PassAfterHit());
        }
        if (rules.side(owner.opponent()).mineCount() > 0) {
            all.add(new TurnsLost(rules.turnsLostToMine()));
        }
        if (!rules.shots(owner).equals(Shots.of(1))) {
            all.add(new Volleys(rules.shots(owner), side));
        }
        rules.ammunition(owner).ifPresent(shots -> all.add(new Ammunition(shots)));
        if (rules.turns() == Turns.ROUNDS) {
            all.add(new Rounds());
        }
        if (!side.abilities().isEmpty()) {
            all.addAll(List.of(new Charges(), new Aiming()));
        }
        side.abilities().forEach(ability -> all.add(AbilityAction.of(ability)));
        all.addAll(rules.added(owner));
        return all;
    }

    private static <T> List<T> only(Class<T> step, List<Rule> all) {
        List<T> some = new ArrayList<>();
        all.stream().filter(step::isInstance).forEach(rule -> some.add(step.cast(rule)));
        return List.copyOf(some);
    }
}
