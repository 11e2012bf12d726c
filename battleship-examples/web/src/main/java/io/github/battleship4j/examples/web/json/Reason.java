package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.language.Language;
import java.util.List;

/** One of the library's reasons against a fleet or a move, with the cells for the page to highlight. */
public record Reason(Violation.Kind kind, String message, List<Cell> cells) {
    private static final int MOST_SENT = 200;

    public static List<Reason> of(List<Violation> violations, Language language) {
        return violations.stream()
                .limit(MOST_SENT)
                .map(violation -> new Reason(violation.kind(), language.say(violation), violation.cells()))
                .toList();
    }
}
