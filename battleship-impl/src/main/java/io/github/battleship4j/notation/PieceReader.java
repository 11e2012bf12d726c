package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the classes of ship, or the abilities, that one line lists. */
@Mutable
final class PieceReader {
    static final String TIMES = "xX×хХ*";

    private static final String SIZE = "[0-9]++[ \t]*+[" + TIMES + "][ \t]*+[0-9]++";
    // One # alone starts a comment.
    private static final Pattern DRAWING = Pattern.compile("(?!#(?![#.@/]))[#.@/]++(?![^ \t,;" + TIMES + "])");
    private static final Pattern ROW_BELOW = Pattern.compile("[ \t#.@]++");
    private static final Pattern COUNT = Pattern.compile("[" + TIMES + "](?=[ \t]*+[0-9])");
    private static final Pattern NAME_WORD = Pattern.compile("[^-–— \t,;:=#.@/\"0-9][^ \t,;:=#\"]*+");
    private static final Pattern JOINING_WORD =
            Pattern.compile("(?iu)(?:and|и|&|\\+)[ \t]|[" + TIMES + "][ \t]++\\p{L}{2}");
    private static final Pattern BOX = Pattern.compile(SIZE);
    private static final String MIRRORED = "mirrored";

    private final Entry entry;
    private final Cursor cursor;
    private int rowsTaken;

    PieceReader(Entry entry) {
        this.entry = entry;
        cursor = entry.value();
    }

    /** A drawing that lacks its name counts, or it would pass for a comment. */
    boolean hasNext() {
        return cursor.hasItem()
                || cursor.peek(DRAWING).filter(drawing -> drawing.contains("/")).isPresent();
    }

    void requireNothingElse() {
        entry.requireNothingBelow(rowsTaken);
    }

    ShipClass shipClass() {
        Optional<String> name = name(ahead -> ahead.peek(COUNT).isPresent() || ahead.atWord(MIRRORED));
        if (name.isEmpty()) {
            if (!cursor.atNumber()) {
                throw cursor.peek(DRAWING).isPresent()
                        ? cursor.fault("a drawn ship needs a name before it, as in L #./#./##")
                        : cursor.expected("a ship, as in 4, 3x2, carrier 5 or L #./#./##");
            }
            return withOptions(ShipClass.of(length()));
        }
        if (cursor.atBreak()
                && cursor.peek(DRAWING).isEmpty()
                && Words.nearest(Words.plain(name.get()), List.of(MIRRORED)).isPresent()) {
            throw cursor.fault(Words.quote(name.get()) + " is no ship; did you mean " + MIRRORED
                    + ", right after the ship's shape?");
        }
        Shape shape = cursor.atNumber()
                ? Shape.line(length())
                : Shape.parse(cursor.take(DRAWING)
                        .or(this::drawingBelow)
                        .orElseThrow(() -> cursor.expected(
                                "the length or the drawing of " + Words.quote(name.get()) + ", as in 5 or #./#./##")));
        ShipClass ships = withOptions(ShipClass.of(name.get(), shape));
        if (cursor.atNumber()) {
            throw cursor.fault("a second number follows " + Words.quote(name.get())
                    + "; put a comma before another ship, or quotes round a name with a number in it");
        }
        return ships;
    }

    private int length() {
        return cursor.number("a ship's length", 1, Limits.BOARD_SIDE);
    }

    private ShipClass withOptions(ShipClass one) {
        boolean mirrored = cursor.takeWord(MIRRORED);
        int count = count("a number of ships", Limits.SHIPS);
        return one.withMirrorable(mirrored || cursor.takeWord(MIRRORED)).withCount(count);
    }

    private int count(String what, int most) {
        return cursor.take(COUNT).isPresent() ? cursor.number(what, 1, most) : 1;
    }

    Ability ability() {
        Optional<String> given = isAtKind(cursor) ? Optional.empty() : name(PieceReader::isAtKind);
        Ability.Kind kind = kind(cursor)
                .orElseThrow(() -> cursor.expected("a name, then strike or scan, then an area, as in radar scan 3x3"));
        String name = given.orElse(Words.of(kind));
        Area area = area();
        Ability ability = kind == Ability.Kind.SCAN ? Ability.scan(name, area) : Ability.strike(name, area);
        return ability.withCharges(count("a number of charges", Limits.CHARGES));
    }

    private static Optional<Ability.Kind> kind(Cursor cursor) {
        return Arrays.stream(Ability.Kind.values())
                .filter(kind -> cursor.takeWord(Words.of(kind)))
                .findFirst();
    }

    /** In "air strike strike row" only the second "strike" is the kind. */
    private static boolean isAtKind(Cursor cursor) {
        Cursor ahead = cursor.copy();
        return kind(ahead).isPresent() && kind(ahead).isEmpty();
    }

    private Area area() {
        if (cursor.takeWord("row")) {
            return Area.row();
        }
        if (cursor.takeWord("column")) {
            return Area.column();
        }
        if (cursor.peek(BOX).isPresent()) {
            int width = cursor.number("an area's width", 1, Limits.BOARD_SIDE);
            cursor.takeSign(TIMES);
            return Area.box(width, cursor.number("an area's height", 1, Limits.BOARD_SIDE));
        }
        return Area.parse(cursor.take(DRAWING)
                .or(this::drawingBelow)
                .orElseThrow(() ->
                        cursor.expected("an area: row, column, a size such as 3x3, or a drawing such as .#./#@#/.#.")));
    }

    /** Takes a name in quotes, or words up to what follows a name. */
    private Optional<String> name(Predicate<Cursor> follows) {
        Optional<String> name = cursor.quoted();
        if (name.isEmpty()) {
            if (cursor.peek(JOINING_WORD).isPresent()) {
                throw cursor.expected(
                        "a name (in quotes if it starts so); a count follows its item, as in tug 3 x2, and commas part the items");
            }
            name = cursor.take(NAME_WORD);
            while (name.isPresent()
                    && name.get().length() <= 2 * Limits.NAME_LENGTH
                    && cursor.peek(NAME_WORD).isPresent()
                    && !follows.test(cursor)) {
                name = Optional.of(name.get() + " " + cursor.take(NAME_WORD).orElseThrow());
            }
        }
        if (name.isPresent()) {
            cursor.takeSign(":=" + Cells.DASHES);
        }
        return name;
    }

    /** Takes the rows of a drawing under the line, up to a blank line. */
    private Optional<String> drawingBelow() {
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
