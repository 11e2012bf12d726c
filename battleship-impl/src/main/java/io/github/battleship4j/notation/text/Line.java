package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a text, which every fault in it names.
 *
 * @param number counted from 1; 0 for a text that is a single value, such as a move
 */
public record Line(int number, String text) {
    private static final Pattern QUOTED_CELL = Pattern.compile("[ \t,;]*+\"((?:[^\"]++|\"\")*+)\"[ \t,;]*+");

    /** For a fault of the whole text. */
    public static final Line NONE = new Line(0, "");

    public NotationException fault(NotationException.Kind kind, String key, String template, Object... values) {
        return fault(kind, Message.of(key, template, values));
    }

    public NotationException fault(NotationException.Kind kind, Message problem) {
        return new NotationException(kind, number, text.trim(), problem);
    }

    public NotationException fault(RuleViolationException refused) {
        return fault(ILLEGAL, refused.translatable());
    }

    /** Runs a step that knows nothing of lines, and blames this one if the step refuses. */
    public <T> T blame(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuleViolationException refused) {
            throw fault(refused);
        } catch (NotationException unreadable) {
            throw unreadable.line().isPresent() ? unreadable : fault(unreadable.kind(), unreadable.translatable());
        }
    }

    /** Whether the line holds no more than a comment, or the separators of an empty row in a spreadsheet. */
    public boolean saysNothing() {
        return !new Cursor(this).hasItem();
    }

    /** The line without the quotes that a spreadsheet puts round its cells, if all that it holds is in quotes. */
    public Line unquoted() {
        Matcher cell = QUOTED_CELL.matcher(text);
        StringBuilder cells = new StringBuilder();
        while (cell.lookingAt()) {
            cells.append(cells.length() == 0 ? "" : ", ").append(cell.group(1).replace("\"\"", "\""));
            if (cell.end() == text.length()) {
                return new Line(number, cells.toString());
            }
            cell.region(cell.end(), text.length());
        }
        return this;
    }
}
