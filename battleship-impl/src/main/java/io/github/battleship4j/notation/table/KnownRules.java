package io.github.battleship4j.notation.table;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.rules.LibraryRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The rules that a reader may meet: the library's, and those given, which win a key that both have. They are examples, each of which makes others of its kind from their values. */
public final class KnownRules {
    private final Map<String, Rule> byKey = new LinkedHashMap<>();

    public KnownRules(List<Rule> given) {
        LibraryRules.ALL.forEach(rule -> byKey.put(rule.key(), rule));
        for (Rule rule : given) {
            // Adding it checks its key.
            RuleSet.classic().toBuilder().add(Player.FIRST, rule);
            byKey.put(rule.key(), rule);
        }
    }

    public List<String> keys() {
        return List.copyOf(byKey.keySet());
    }

    public Rule read(String key, String value) {
        Rule known = byKey.get(key);
        if (known == null) {
            throw Line.NONE.fault(
                    NotationException.Kind.UNKNOWN,
                    "rule.unknown",
                    "there is no rule \"{key}\"; hand it to the reader, or to the command with --plug",
                    key);
        }
        try {
            Rule rule = Objects.requireNonNull(known.withValue(value), "it returned null");
            if (!rule.key().equals(key)) {
                throw new IllegalStateException("withValue returned a rule of another key");
            }
            return rule;
        } catch (NotationException | RuleViolationException refused) {
            throw refused;
        } catch (IllegalArgumentException refused) {
            throw Line.NONE.fault(
                    NotationException.Kind.MALFORMED,
                    "rule.refused-value",
                    "the rule {key} does not take \"{value}\": {reason}",
                    key,
                    value,
                    refused instanceof NumberFormatException
                            ? Message.of("rule.needs-number", "write a whole number, as in {example}", known.value())
                            : String.valueOf(refused.getMessage()));
        } catch (RuntimeException thrown) {
            throw new RuleViolationException(known, thrown);
        }
    }
}
