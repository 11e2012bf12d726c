package io.github.battleship4j.api;

import io.github.battleship4j.api.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One player's added rules, in order. Lists are equal when their keys and values are, whatever classes hold them. */
record AddedRules(List<Rule> rules, List<String> lines) {
    static final AddedRules NONE = new AddedRules(List.of(), List.of());

    /** A rules file and a saved game have these for themselves. */
    private static final Set<String> TAKEN_KEYS = Set.of(("format end title base board letters lettered islands ships"
                    + " add-ships touching after-hit shots answers mines mine-count turns-lost repeated-shot volley-answer"
                    + " near-miss ships-lie edge turns ammunition class-shots points abilities add-abilities first solo"
                    + " fleet placing view enemy-ready ready commitment salt revealed secret-moves extras round rows columns given resign forfeit")
            .split(" ", -1));

    /** A rule of the same key gives up its place. */
    AddedRules plus(Rule rule) {
        String key = Require.key(rule.key());
        String value = rule.value();
        if (TAKEN_KEYS.contains(key)) {
            throw Require.refusal(
                    Violation.Kind.BAD_NAME,
                    "rule.key-taken",
                    "the key \"{key}\" is the library's; give the rule another",
                    key);
        }
        if (value.isEmpty()
                || value.length() > Limits.RULE_VALUE
                || !value.equals(value.trim())
                || !Text.isVisible(value)) {
            throw Require.refusal(
                    Violation.Kind.BAD_NAME,
                    "rule.bad-value",
                    "the value of the rule {key} must be 1 to {most} visible characters on one line, with no space at either end",
                    key,
                    Limits.RULE_VALUE);
        }
        List<Rule> more = new ArrayList<>(rules);
        List<String> moreLines = new ArrayList<>(lines);
        int at = 0;
        while (at < rules.size() && !rules.get(at).key().equals(key)) {
            at++;
        }
        if (at < rules.size()) {
            more.remove(at);
            moreLines.remove(at);
        }
        more.add(at, rule);
        moreLines.add(at, key + ": " + value);
        return new AddedRules(List.copyOf(more), List.copyOf(moreLines));
    }

    AddedRules minus(String key) {
        AddedRules rest = NONE;
        for (Rule rule : rules) {
            rest = rule.key().equals(key) ? rest : rest.plus(rule);
        }
        return rest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AddedRules that && lines.equals(that.lines);
    }

    @Override
    public int hashCode() {
        return lines.hashCode();
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
