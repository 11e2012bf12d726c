package io.github.battleship4j;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** For the author of a {@link Rule}. */
public final class Rules {
    private static final int GAMES = 20;

    private Rules() {}

    /**
     * Plays twenty seeded games, and reports the added rules that are impure, leak, fail, let a game go on for ever, or do
     * not survive undo and saving. In a test: {@code assertEquals(List.of(), Rules.faults(rules))}.
     *
     * @param rules a game with rules of your own; a small board is quicker
     * @return a sentence for each fault that was found, which names the rule; none if all is well
     */
    public static List<String> faults(RuleSet rules) {
        Optional<String> ofAll = firstFault(rules);
        List<String> faults = new ArrayList<>();
        Set<String> keys = new LinkedHashSet<>();
        Stream.of(Player.values()).forEach(owner -> rules.added(owner).forEach(rule -> keys.add(rule.key())));
        for (String key : ofAll.isPresent() && keys.size() > 1 ? keys : Set.<String>of()) {
            withOnly(key, rules).flatMap(Rules::firstFault).ifPresent(fault -> faults.add(key + ": " + fault));
        }
        if (faults.isEmpty()) {
            ofAll.ifPresent(fault -> faults.add(String.join(" with ", keys) + ": " + fault));
        }
        return List.copyOf(faults);
    }

    private static Optional<String> firstFault(RuleSet rules) {
        Optional<String> fault = Optional.empty();
        for (int seed = 0; seed < GAMES && fault.isEmpty(); seed++) {
            fault = new Trial(rules, seed).fault();
        }
        return fault;
    }

    /** Nothing if the rule cannot be played without the others. */
    private static Optional<RuleSet> withOnly(String key, RuleSet rules) {
        RuleSet.Builder alone = rules.toBuilder();
        for (Player owner : Player.values()) {
            rules.added(owner).stream()
                    .filter(rule -> !rule.key().equals(key))
                    .forEach(rule -> alone.remove(owner, rule.key()));
        }
        try {
            return Optional.of(alone.build());
        } catch (RuleViolationException needsOthers) {
            return Optional.empty();
        }
    }
}
