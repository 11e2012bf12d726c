package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads the reasons out of a call that must be refused. */
final class Refusals {
    private Refusals() {}

    static List<Violation> reasonsOf(ThrowingCallable call) {
        RuleViolationException refusal = catchThrowableOfType(RuleViolationException.class, call);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.violations();
    }

    static List<Kind> kindsOf(ThrowingCallable call) {
        return reasonsOf(call).stream().map(Violation::kind).toList();
    }
}
