package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A rule set for people to read; the page does not interpret it.
 *
 * @param name the preset that these rules equal, or {@code custom}
 * @param facts the rules in a few short phrases
 * @param text the rules as a file
 */
public record RulesJson(String name, List<String> facts, String text) {
    private static final Map<RuleSet, String> PRESET_NAMES =
            RuleSet.presetNames().stream().collect(Collectors.toUnmodifiableMap(RuleSet::preset, name -> name));

    public static RulesJson of(RuleSet rules, Player player) {
        String name = PRESET_NAMES.getOrDefault(rules, "custom");
        return new RulesJson(name, factsOf(rules, rules.side(player)), Notation.format(rules));
    }

    private static List<String> factsOf(RuleSet rules, Side side) {
        List<String> facts = new ArrayList<>();
        facts.add(rules.width() + "×" + rules.height());
        facts.add(counted(side.shipCount(), "ship"));
        if (side.mineCount() > 0) {
            facts.add(counted(side.mineCount(), "mine"));
        }
        side.abilities().forEach(ability -> facts.add(ability.name()));
        if (side.ships().stream().anyMatch(ship -> ship.shape().vital().isPresent())) {
            facts.add("a vital hit sinks");
        }
        facts.add(
                switch (rules.touching()) {
                    case NONE -> "no touching";
                    case CORNERS -> "corners may touch";
                    case FREE -> "ships may touch";
                });
        facts.add(turnOf(rules));
        return facts;
    }

    private static String turnOf(RuleSet rules) {
        if (rules.shotsPerTurn().isEmpty()) {
            return "a shot per ship afloat";
        }
        return rules.afterHit() == AfterHit.AGAIN
                ? "a hit shoots again"
                : counted(rules.shotsPerTurn().getAsInt(), "shot") + " a turn";
    }

    private static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
