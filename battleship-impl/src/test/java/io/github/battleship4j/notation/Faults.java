package io.github.battleship4j.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.battleship4j.api.NotationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions about unreadable text. */
final class Faults {
    private Faults() {}

    /** The line is 0 for a fault that has none. Every message is one short line that is safe to print. */
    static void assertFault(ThrowingCallable reading, int line, String words) {
        NotationException fault = catchThrowableOfType(NotationException.class, reading);

        assertThat(fault).as("a fault with " + words).isNotNull();
        assertThat(fault.getMessage()).contains(words).hasSizeLessThan(1700).doesNotContainPattern("\\p{Cntrl}");
        assertThat(fault.line().orElse(0)).as(fault.getMessage()).isEqualTo(line);
    }

    /** Lets a table of cases hold several lines in one. */
    static String lines(String text) {
        return text.replace(" ¶ ", "\n");
    }
}
