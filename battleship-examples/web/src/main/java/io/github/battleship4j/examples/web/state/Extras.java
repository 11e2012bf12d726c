package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.FleetRule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks one player's added rules what a fleet's extras cover and cost. */
public record Extras(RuleSet rules, Player owner) {
    public List<Cell> covered(Fleet fleet) {
        return rules.added(owner).stream()
                .flatMap(rule -> fleet.cellsOf(rule.key()).stream()
                        .filter(rules::contains)
                        .flatMap(aim -> rule.covers(aim, rules).stream()))
                .distinct()
                .sorted()
                .toList();
    }

    /** {@return what is left of the first budget, if there is one} */
    public Optional<Integer> budgetLeft(Fleet fleet) {
        return rules.added(owner).stream()
                .filter(FleetRule.class::isInstance)
                .flatMap(rule -> ((FleetRule) rule).budgetLeft(fleet).stream().boxed())
                .findFirst();
    }

    /** {@return the price of one more of each name that is on offer or in the fleet; none without a budget} */
    public Map<String, Integer> prices(Fleet fleet, List<Fleet.Extra> offers) {
        Map<String, Integer> prices = new LinkedHashMap<>();
        budgetLeft(fleet)
                .ifPresent(left -> Stream.concat(offers.stream(), fleet.extras().stream())
                        .forEach(extra -> prices.computeIfAbsent(
                                extra.name(),
                                name -> left
                                        - budgetLeft(fleet.plusExtra(extra)).orElse(left))));
        return prices;
    }
}
