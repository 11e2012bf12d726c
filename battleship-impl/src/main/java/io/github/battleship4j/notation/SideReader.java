package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.grid.Scratch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads one player's ships, mines and abilities from the lines of a rules file. */
final class SideReader {
    static final String TIMES = "xX×хХ*";

    private static final String SIZE = "[0-9]++[ \t]*+[" + TIMES + "][ \t]*+[0-9]++";
    // One # alone starts a comment.
    private static final Pattern DRAWING = Pattern.compile("(?!#(?![#.@/]))[#.@/]++(?![^ \t,;" + TIMES + "])");
    private static final Pattern ROW_BELOW = Pattern.compile("[ \t#.@]++");
    private static final Pattern COUNT = Pattern.compile("[" + TIMES + "](?=[ \t]*+[0-9])");
    private static final Pattern NAME_WORD = Pattern.compile("[^ \t,;:=#.@/\"0-9][^ \t,;:=#\"]*+");
    private static final Pattern BOX = Pattern.compile(SIZE);
    private static final String MIRRORED = "mirrored";

    private final Document document;

    SideReader(Document document) {
        this.document = document;
    }

    /** The lines for both players change the base; those for one player change the result. */
    Side read(Side base, Optional<Player> player) {
        Side side = base;
        for (Key key : List.of(Key.SHIPS, Key.ADD_SHIPS)) {
            for (Entry entry : document.entries(key, player)) {
                List<ShipClass> kept = key.isRepeatable() ? side.ships() : List.of();
                Side before = side;
                side = entry.read(cursor -> before.withShips(ships(kept, cursor, entry)));
                requireAtMost(entry, side.ships().size(), Limits.SHIP_CLASSES, "classes of ship");
                requireAtMost(entry, side.shipCount(), Limits.SHIPS, "ships");
            }
        }
        for (Key key : List.of(Key.ABILITIES, Key.ADD_ABILITIES)) {
            for (Entry entry : document.entries(key, player)) {
                List<Ability> kept = key.isRepeatable() ? side.abilities() : List.of();
                side = side.withAbilities(entry.read(cursor -> abilities(kept, cursor, entry)));
            }
        }
        return side.withMines(document.entry(Key.MINES, player)
                .map(entry -> entry.read(SideReader::mines))
                .orElse(side.mines()));
    }

    private static int mines(Cursor cursor) {
        return cursor.takeNone() ? 0 : cursor.number("the number of mines", 0, Limits.MINES);
    }

    private static void requireAtMost(Entry entry, int count, int most, String things) {
        if (count > most) {
            throw entry.line().fault("a player has at most " + most + " " + things + "; remove some");
        }
    }

    private static List<ShipClass> ships(List<ShipClass> kept, Cursor cursor, Entry entry) {
        List<ShipClass> ships = new ArrayList<>(kept);
        Set<String> names = new HashSet<>();
        Below below = new Below(entry);
        do {
            ShipClass next = shipClass(cursor, below);
            ships.add(next);
            names.add(next.name() + " " + next.shape());
            requireAtMost(entry, ships.size() - kept.size(), Limits.SHIPS, "ships");
            requireAtMost(entry, names.size(), Limits.SHIP_CLASSES, "classes of ship");
        } while (cursor.hasItem());
        below.requireNothingElse();
        return ships;
    }

    private static ShipClass shipClass(Cursor cursor, Below below) {
        Optional<String> name = name(cursor, ahead -> ahead.peek(COUNT).isPresent() || ahead.atWord(MIRRORED));
        if (name.isEmpty()) {
            if (!cursor.atNumber()) {
                throw cursor.peek(DRAWING).isPresent()
                        ? cursor.fault("a drawn ship needs a name before it, as in L #./#./##")
                        : cursor.expected("a ship, as in 4, 3x2, carrier 5 or L #./#./##");
            }
            return withOptions(ShipClass.of(length(cursor)), cursor);
        }
        Shape shape = cursor.atNumber()
                ? Shape.line(length(cursor))
                : Shape.parse(cursor.take(DRAWING)
                        .or(below::take)
                        .orElseThrow(() -> cursor.expected(
                                "the length or the drawing of " + Words.quote(name.get()) + ", as in 5 or #./#./##")));
        ShipClass ships = withOptions(ShipClass.of(name.get(), shape), cursor);
        if (cursor.atNumber()) {
            throw cursor.fault("a second number follows " + Words.quote(name.get())
                    + "; put a comma before another ship, or quotes round a name with a number in it");
        }
        return ships;
    }

    private static int length(Cursor cursor) {
        return cursor.number("a ship's length", 1, Limits.BOARD_SIDE);
    }

    private static ShipClass withOptions(ShipClass one, Cursor cursor) {
        boolean mirrored = cursor.takeWord(MIRRORED);
        int count = count(cursor, "a number of ships", Limits.SHIPS);
        return one.withMirrorable(mirrored || cursor.takeWord(MIRRORED)).withCount(count);
    }

    private static int count(Cursor cursor, String what, int most) {
        return cursor.take(COUNT).isPresent() ? cursor.number(what, 1, most) : 1;
    }

    private static List<Ability> abilities(List<Ability> kept, Cursor cursor, Entry entry) {
        List<Ability> abilities = new ArrayList<>(kept);
        Below below = new Below(entry);
        cursor.takeNone();
        while (cursor.hasItem()) {
            abilities.add(ability(cursor, below));
            requireAtMost(entry, abilities.size(), Limits.ABILITIES, "abilities");
        }
        below.requireNothingElse();
        return abilities;
    }

    private static Ability ability(Cursor cursor, Below below) {
        Optional<String> given = isAtKind(cursor) ? Optional.empty() : name(cursor, SideReader::isAtKind);
        Ability.Kind kind = kind(cursor)
                .orElseThrow(() -> cursor.expected("a name, then strike or scan, then an area, as in radar scan 3x3"));
        String name = given.orElse(Words.of(kind));
        Area area = area(cursor, below);
        Ability ability = kind == Ability.Kind.SCAN ? Ability.scan(name, area) : Ability.strike(name, area);
        return ability.withCharges(count(cursor, "a number of charges", Limits.CHARGES));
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

    private static Area area(Cursor cursor, Below below) {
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
                .or(below::take)
                .orElseThrow(() ->
                        cursor.expected("an area: row, column, a size such as 3x3, or a drawing such as .#./#@#/.#.")));
    }

    /** Takes a name in quotes, or words up to what follows a name. */
    private static Optional<String> name(Cursor cursor, Predicate<Cursor> follows) {
        Optional<String> name = cursor.quoted();
        if (name.isEmpty()) {
            name = cursor.take(NAME_WORD);
            while (name.isPresent()
                    && name.get().length() <= 2 * Limits.NAME_LENGTH
                    && cursor.peek(NAME_WORD).isPresent()
                    && !follows.test(cursor)) {
                name = Optional.of(name.get() + " " + cursor.take(NAME_WORD).orElseThrow());
            }
        }
        if (name.isPresent()) {
            cursor.takeSign(":=");
        }
        return name;
    }

    /** The rows of a drawing that stands under its line. One ship or ability of the line may take them. */
    @Scratch
    private static final class Below {
        private final Entry entry;
        private int taken;

        Below(Entry entry) {
            this.entry = entry;
        }

        Optional<String> take() {
            StringBuilder rows = new StringBuilder();
            while (taken < entry.below().size() && isNextRow(entry.below().get(taken))) {
                rows.append(Words.trimmed(entry.below().get(taken++).text()).replace('\t', ' '))
                        .append('/');
            }
            return rows.length() == 0 ? Optional.empty() : Optional.of(rows.toString());
        }

        private boolean isNextRow(Line line) {
            return ROW_BELOW.matcher(Words.trimmed(line.text())).matches();
        }

        void requireNothingElse() {
            entry.requireNothingBelow(taken);
        }
    }
}
