package io.github.battleship4j.notation;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.util.function.Supplier;

/**
 * One line of a text, which every fault in it names.
 *
 * @param number counted from 1; 0 for a text that is a single value, such as a move
 */
public record Line(int number, String text) {
    public NotationException fault(String problem) {
        return new NotationException(number, text.trim(), problem);
    }

    /** Runs a step that knows nothing of lines, and blames this one if the step refuses. */
    <T> T blame(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuleViolationException refused) {
            throw fault(refused.getMessage());
        } catch (NotationException unreadable) {
            throw unreadable.line().isPresent() ? unreadable : fault(unreadable.problem());
        }
    }

    /** Whether the line holds no more than a comment, or the separators of an empty row in a spreadsheet. */
    boolean saysNothing() {
        return !new Cursor(this).hasItem();
    }

    /** The line without the quotes that a spreadsheet puts round a cell with a comma in it. */
    Line unquoted() {
        String cell = Words.trimmed(text);
        if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
            return this;
        }
        String inside = cell.substring(1, cell.length() - 1);
        return inside.replace("\"\"", "").contains("\"") ? this : new Line(number, inside.replace("\"\"", "\""));
    }
}
