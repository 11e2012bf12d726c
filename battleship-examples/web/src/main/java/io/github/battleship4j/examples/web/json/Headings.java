package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Lettered;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.stream.IntStream;

/** What the columns and the rows are called, and which of them have the letters that come first in a cell's name. */
record Headings(List<String> columns, List<String> rows, Lettered lettered) {
    static Headings of(RuleSet rules) {
        return new Headings(
                IntStream.range(0, rules.width())
                        .mapToObj(rules.letters()::label)
                        .toList(),
                IntStream.range(0, rules.height())
                        .mapToObj(rules.letters()::rowLabel)
                        .toList(),
                rules.lettered());
    }
}
