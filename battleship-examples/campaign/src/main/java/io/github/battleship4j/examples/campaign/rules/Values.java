package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.rule.Rule;
import java.util.List;

/** Reads the settings of a rule from its line in a rules file. */
final class Values {
    private Values() {}

    static int number(String value, Rule example) {
        if (!value.matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException(
                    "write a number from 1 to 99, as in " + example.key() + ": " + example.value());
        }
        return Integer.parseInt(value);
    }

    static List<String> names(String value, Rule example) {
        if (!value.matches("[a-z-]+(, [a-z-]+)*")) {
            throw new IllegalArgumentException(
                    "write names with commas between them, as in " + example.key() + ": " + example.value());
        }
        return List.of(value.split(", ", -1));
    }
}
