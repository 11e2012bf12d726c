package io.github.battleship4j.rulebook;

import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Calls a rule's method. */
public final class Guard {
    private Guard() {}

    public static <T> T call(Rule rule, Supplier<T> method) {
        try {
            return Objects.requireNonNull(method.get(), "it returned null");
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            // One rule's shot runs the others, and the blame stays with the one that failed.
            if (thrown instanceof RuleViolationException refusal && isBlame(refusal)) {
                throw refusal;
            }
            throw new RuleViolationException(rule, thrown);
        }
    }

    public static boolean isBlame(RuleViolationException refusal) {
        return refusal.violations().stream().anyMatch(reason -> reason.kind() == Violation.Kind.BROKEN_RULE);
    }

    /** The violations so far, and those that a rule finds. */
    public static List<Violation> plus(List<Violation> found, Rule rule, Supplier<List<Violation>> check) {
        List<Violation> more = call(rule, () -> List.copyOf(check.get()));
        if (found.isEmpty()) {
            return more;
        }
        List<Violation> all = new ArrayList<>(found);
        all.addAll(more);
        return List.copyOf(all);
    }

    /** For the methods that return reasons and throw nothing. */
    public static List<Violation> reasons(Supplier<List<Violation>> check) {
        try {
            return check.get();
        } catch (RuleViolationException refused) {
            return refused.violations();
        }
    }
}
