package io.github.battleship4j.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads the reasons out of a call that must be refused. */
public final class Refusals {
    private Refusals() {}

    public static List<Violation> reasonsOf(ThrowingCallable call) {
        Throwable thrown = catchThrowable(call);
        assertThat(thrown).isInstanceOf(RuleViolationException.class);
        return ((RuleViolationException) thrown).violations();
    }

    public static List<Kind> kindsOf(ThrowingCallable call) {
        return kindsOf(reasonsOf(call));
    }

    public static List<Kind> kindsOf(List<Violation> reasons) {
        return reasons.stream().map(Violation::kind).toList();
    }
}
