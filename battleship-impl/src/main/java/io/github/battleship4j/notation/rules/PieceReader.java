package io.github.battleship4j.notation.rules;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.util.Mutable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the classes of ship that one line lists, and the names, counts and drawings that abilities have too. */
@Mutable
final class PieceReader {
    // One # alone starts a comment.
    static final Pattern DRAWING = Pattern.compile("(?!#(?![#.@/]))[#.@/]++(?![^ \t,;" + Words.TIMES + "])");
    private static final Pattern ROW_BELOW = Pattern.compile("[ \t#.@]++");
    static final Pattern COUNT = Pattern.compile("[" + Words.TIMES + "](?=[ \t]*+[0-9])");
    static final Pattern NAME_WORD = Pattern.compile("[^-–— \t,;:=#.@/\"0-9][^ \t,;:=#\"]*+");
    private static final Pattern JOINING_WORD =
            Pattern.compile("(?iu)(?:and|и|&|\\+)[ \t]|[" + Words.TIMES + "][ \t]++\\p{L}{2}");

    private final Document document;
    private final Entry entry;
    private final Cursor cursor;
    private final boolean byOldWriter;

    /** Waits for the end of the line, since a fault in the item itself has the better cure. */
    private Optional<NotationException> doubt = Optional.empty();

    private int rowsTaken;
    private boolean afterComma = true;

    PieceReader(Document document, Entry entry, boolean byOldWriter) {
        this.document = document;
        this.byOldWriter = byOldWriter;
        this.entry = entry;
        cursor = entry.value();
    }

    /** A drawing that lacks its name counts, or it would pass for a comment. */
    boolean hasNext() {
        afterComma |= cursor.atBreak();
        return cursor.hasItem()
                || cursor.peek(DRAWING).filter(drawing -> drawing.contains("/")).isPresent();
    }

    void requireNothingElse() {
        if (doubt.isPresent()) {
            throw doubt.get();
        }
        document.requireNothingBelow(entry, rowsTaken);
        Misreadings.requireNoRowAsComment(entry.below(), rowsTaken);
    }

    boolean isByOldWriter() {
        return byOldWriter;
    }

    Cursor cursor() {
        return cursor;
    }

    ShipClass shipClass() {
        Optional<String> name = name(ahead -> ahead.peek(COUNT).isPresent() || ahead.atWord(Key.MIRRORED));
        if (name.isEmpty()) {
            if (!cursor.atNumber()) {
                throw cursor.peek(DRAWING).isPresent()
                        ? cursor.fault(
                                MISSING, "ship.name-missing", "a drawn ship needs a name before it, as in L #./#./##")
                        : cursor.expected("expected.ship", "a ship, as in 4, 3x2, carrier 5 or L #./#./##");
            }
            return withOptions(ShipClass.of(length()));
        }
        if (cursor.atBreak()
                && cursor.peek(DRAWING).isEmpty()
                && Words.nearest(Words.plain(name.get()), List.of(Key.MIRRORED)).isPresent()) {
            throw cursor.fault(
                    UNKNOWN,
                    "ship.misspelt-mirrored",
                    "\"{word}\" is no ship; did you mean mirrored, right after the ship's shape?",
                    name.get());
        }
        Shape shape = cursor.atNumber()
                ? Shape.line(length())
                : Shape.parse(cursor.take(DRAWING)
                        .or(this::drawingBelow)
                        .orElseThrow(() -> cursor.expected(
                                "expected.shape",
                                "the length or the drawing of \"{ship}\", as in 5 or #./#./##",
                                name.get())));
        ShipClass ships = withOptions(ShipClass.of(name.get(), shape));
        if (cursor.atNumber()) {
            throw cursor.fault(
                    AMBIGUOUS,
                    "ship.second-number",
                    "a second number follows \"{ship}\"; put a comma before another ship, or quotes round a name with a number in it",
                    name.get());
        }
        return ships;
    }

    private int length() {
        return cursor.number(Message.of("what.ship-length", "a ship's length"), 1, Limits.BOARD_SIDE);
    }

    private ShipClass withOptions(ShipClass one) {
        boolean mirrored = cursor.takeWord(Key.MIRRORED);
        int count = count(Message.of("what.ship-count", "a number of ships"), Limits.SHIPS);
        return one.withMirrorable(mirrored || cursor.takeWord(Key.MIRRORED)).withCount(count);
    }

    int count(Message what, int most) {
        return cursor.take(COUNT).isPresent() ? cursor.number(what, 1, most) : 1;
    }

    /** Takes a name in quotes, or words up to what follows a name. */
    Optional<String> name(Predicate<Cursor> follows) {
        Optional<String> name = cursor.quoted();
        if (name.isEmpty()) {
            if (cursor.peek(JOINING_WORD).isPresent()) {
                throw cursor.expected(
                        "expected.name",
                        "a name (in quotes if it starts so); a count follows its item, as in tug 3 x2, and commas part the items");
            }
            name = cursor.take(NAME_WORD);
            while (name.isPresent()
                    && name.get().length() <= 2 * Limits.NAME_LENGTH
                    && cursor.peek(NAME_WORD).isPresent()
                    && !follows.test(cursor)) {
                name = Optional.of(name.get() + " " + cursor.take(NAME_WORD).orElseThrow());
            }
            name.ifPresent(this::noteBareName);
        }
        afterComma = false;
        if (name.isPresent()) {
            cursor.takeSign(":=" + Cells.DASHES);
        }
        return name;
    }

    void noteBareName(String name) {
        if (doubt.isEmpty() && !(byOldWriter && afterComma)) {
            doubt = Misreadings.ofBareName(entry, name, afterComma, document.vocabulary());
        }
        afterComma = false;
    }

    /** Takes the rows of a drawing under the line, up to a blank line. */
    Optional<String> drawingBelow() {
        StringBuilder rows = new StringBuilder();
        for (List<Line> below = entry.below(); rowsTaken < below.size(); rowsTaken++) {
            Line line = below.get(rowsTaken);
            String row = Words.trimmed(line.text());
            boolean apart = rows.length() > 0
                    && line.number() > below.get(rowsTaken - 1).number() + 1;
            if (apart || !ROW_BELOW.matcher(row).matches()) {
                break;
            }
            rows.append(row.replace('\t', ' ')).append('/');
        }
        return rows.length() == 0 ? Optional.empty() : Optional.of(rows.toString());
    }
}
