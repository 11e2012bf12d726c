package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A rule set for people to read; the page does not interpret it.
 *
 * @param name the preset that these rules equal, or {@code custom}
 * @param facts the rules in sentences
 * @param text the rules as a file
 */
public record RulesJson(String name, List<String> facts, String text) {
    private static final Map<RuleSet, String> PRESET_NAMES =
            RuleSet.presetNames().stream().collect(Collectors.toUnmodifiableMap(RuleSet::preset, name -> name));

    public static RulesJson of(RuleSet rules) {
        String name = PRESET_NAMES.getOrDefault(rules, "custom");
        return new RulesJson(name, Notation.explain(rules), Notation.format(rules));
    }
}
