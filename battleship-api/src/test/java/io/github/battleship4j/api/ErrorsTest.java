package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Violation.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ErrorsTest {
    private static List<Violation> reasons(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(at -> Violation.of(Kind.OVERLAP, "fault " + at))
                .toList();
    }

    @Test
    void aViolationCarriesItsCellsInReadingOrder() {
        Violation reason = Violation.of(Kind.TOUCHING, "too near")
                .withCells(List.of(Cell.parse("A2"), Cell.parse("B1")))
                .withName("tug");
        assertThat(reason.cells()).map(Cell::toString).containsExactly("B1", "A2");
        assertThat(reason.name()).contains("tug");
        assertThat(reason).hasToString("TOUCHING: too near");
    }

    @Test
    void aRefusalHoldsEveryReasonAndPrintsTheFirstFew() {
        assertThat(new RuleViolationException(reasons(2))).hasMessage("fault 1. fault 2");
        assertThat(new RuleViolationException(reasons(12))).hasMessageEndingWith("fault 12");
        RuleViolationException many = new RuleViolationException(reasons(500));
        assertThat(many).hasMessageEndingWith("fault 12. And 488 more");
        assertThat(many.violations()).isEqualTo(reasons(500));
    }

    @Test
    void aRefusalKeepsItsMessageWhenSerialized() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(new RuleViolationException(reasons(1)));
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            RuleViolationException copy = (RuleViolationException) in.readObject();
            assertThat(copy).hasMessage("fault 1");
            assertThat(copy.violations()).isEmpty();
        }
    }

    @Test
    void aNotationErrorSaysWhereAndWhat() {
        NotationException error = new NotationException(7, "bord: 9x9", "did you mean board?");
        assertThat(error).hasMessage("line 7, \"bord: 9x9\": did you mean board?");
        assertThat(error.line()).hasValue(7);
        assertThat(error.problem()).isEqualTo("did you mean board?");
        assertThat(new NotationException(7, "", "no fleet")).hasMessage("line 7: no fleet");
        assertThat(new NotationException("", "no fleet")).hasMessage("no fleet");
        assertThat(new NotationException("", "no fleet").line()).isEmpty();
    }

    @Test
    void aNotationErrorIsOneShortLineThatIsSafeToPrint() {
        String hostile = "\u001b[2J\r\n\u202e\0".repeat(10_000);
        assertThat(new NotationException(1, hostile, hostile).getMessage())
                .startsWith("line 1, \"<U+001B>[2J<U+000D><U+000A><U+202E><U+0000>")
                .matches("[ -~…]{1,1700}");
    }
}
