package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.cli.io.Failure;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One value of {@code --vary}: a line of a rules file that replaces what the rules said under its key.
 *
 * @param key such as {@code shots} or {@code ships 2}
 * @param value as a rules file has it
 */
record RuleChange(String key, String value) {
    /** {@return the changes in KEY=A,B,C} Values that hold commas themselves are parted by bars. */
    static List<RuleChange> parse(String option) {
        String[] keyAndValues = option.split("=", 2);
        String values = keyAndValues.length == 2 ? keyAndValues[1] : "";
        List<RuleChange> changes = Stream.of(values.split(values.contains("|") ? "\\|" : ",", -1))
                .map(value -> new RuleChange(keyAndValues[0].strip(), value.strip()))
                .toList();
        if (changes.stream().anyMatch(change -> change.key.isEmpty() || change.value.isEmpty())) {
            throw Failure.usage("usage.vary", option);
        }
        return changes;
    }

    /** {@return the rules after all the changes} They are made at once, since one alone may contradict an old rule. */
    static RuleSet apply(List<RuleChange> changes, RuleSet rules, List<Rule> known) {
        StringJoiner text = new StringJoiner("\n");
        Notation.format(rules)
                .lines()
                .filter(line -> line.contains(":") && changes.stream().noneMatch(change -> change.replaces(line)))
                .forEach(text::add);
        changes.forEach(change -> text.add(change.key + ": " + change.value));
        return Notation.parseRules(text + "\nend.", known);
    }

    /** A key without a player replaces the lines of both. */
    private boolean replaces(String line) {
        return plain(line.substring(0, line.indexOf(':'))).matches(Pattern.quote(plain(key)) + "[12]?");
    }

    private static String plain(String key) {
        return key.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "").replace("minecount", "mines");
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
