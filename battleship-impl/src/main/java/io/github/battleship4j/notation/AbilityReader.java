package io.github.battleship4j.notation;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads one ability: a name, a kind, an area, and then its charges and modifiers in any order. Format 1 knew only strikes
 * and scans and took any words before them for a name, so wherever that reading is possible, it wins.
 */
final class AbilityReader {
    static final String TURNABLE = "turnable";
    static final String FROM = "from";
    private static final List<String> MODIFIERS = List.of(RuleTable.UNLIMITED, TURNABLE, FROM);

    /** The words that say what an ability is. */
    static final List<String> WORDS =
            List.copyOf(Stream.concat(Words.of(Ability.Kind.values()).stream(), MODIFIERS.stream())
                    .collect(Collectors.toList()));

    private static final List<Ability.Kind> ALL_KINDS = List.of(Ability.Kind.values());
    private static final List<Ability.Kind> FORMAT_ONE_KINDS = List.of(Ability.Kind.STRIKE, Ability.Kind.SCAN);
    private static final Pattern BOX = Pattern.compile("[0-9]++[ \t]*+[" + PieceReader.TIMES + "][ \t]*+[0-9]++");
    private static final Pattern STRAY_WORD = Pattern.compile("[^ \t,;#]++");

    private final PieceReader pieces;
    private final Cursor cursor;
    private final Names ships;

    /** The ships are those that an ability may come from. */
    AbilityReader(PieceReader pieces, Names ships) {
        this.pieces = pieces;
        this.ships = ships;
        cursor = pieces.cursor();
    }

    Ability read() {
        Predicate<Cursor> isAtKind = startsAbility(cursor, AbilityReader::isAtFormatOneKind)
                ? AbilityReader::isAtFormatOneKind
                : startsAbility(cursor, AbilityReader::isAtWholeKind)
                        ? AbilityReader::isAtWholeKind
                        : ahead -> kind(ahead.copy(), ALL_KINDS).isPresent();
        Optional<String> given =
                isAtKind.test(cursor) ? Optional.empty() : pieces.name(PieceReader.Piece.ABILITY, isAtKind);
        Ability.Kind kind = kind(cursor, ALL_KINDS)
                .orElseThrow(() -> cursor.expected(
                        "expected.ability",
                        "a name, then a kind ({kinds}), then an area, as in radar scan 3x3",
                        Words.of(Ability.Kind.values())));
        String name = given.orElse(Words.of(kind));
        return withModifiers(kind == Ability.Kind.RANGE ? Ability.range(name) : Ability.of(name, kind, area()));
    }

    private Ability withModifiers(Ability bare) {
        Ability ability = bare;
        boolean charged = false;
        while (!cursor.atBreak()) {
            if (!charged && cursor.peek(PieceReader.COUNT).isPresent()) {
                ability = ability.withCharges(
                        pieces.count(Message.of("what.charges", "a number of charges"), Limits.CHARGES));
                charged = true;
            } else if (startsAbility(cursor, AbilityReader::isAtFormatOneKind)) {
                break;
            } else if (!charged && cursor.takeWord(RuleTable.UNLIMITED)) {
                ability = ability.withUnlimitedCharges();
                charged = true;
            } else if (ability.kind() != Ability.Kind.RANGE && cursor.takeWord(TURNABLE)) {
                ability = ability.withTurnable(true);
            } else if (ability.from().isEmpty() && cursor.takeWord(FROM)) {
                ability = ability.withFrom(ships.takeAmongNumbers(cursor)
                        .orElseThrow(() -> cursor.expected(
                                "expected.ship-after-from",
                                "a class of ship ({classes}) after from",
                                ships.examples())));
            } else if (startsAbility(cursor, AbilityReader::isAtWholeKind)) {
                break;
            } else {
                throw strayWord(ability);
            }
        }
        return ability;
    }

    private NotationException strayWord(Ability ability) {
        String word = cursor.peek(STRAY_WORD).orElse("");
        Message allowed = ability.kind() == Ability.Kind.RANGE
                ? Message.of(
                        "ability.after-range",
                        "A range has no area; it may have either charges such as x2 or unlimited, and from with a class of ship")
                : Message.of(
                        "ability.after-area",
                        "After its area it may have turnable, either charges such as x2 or unlimited, and from with a class of ship");
        return Words.nearest(Words.plain(word), MODIFIERS)
                .filter(near -> !near.equals(Words.plain(word)))
                .map(near -> cursor.fault(
                        UNKNOWN,
                        "ability.misspelt-word",
                        "\"{word}\" does not belong to the {ability}; did you mean {near}? {allowed}",
                        word,
                        ability.name(),
                        near,
                        allowed))
                .orElseGet(() -> cursor.fault(
                        UNKNOWN,
                        "ability.stray-word",
                        "\"{word}\" does not belong to the {ability}. {allowed}",
                        word,
                        ability.name(),
                        allowed));
    }

    /** Whether a name, or none, and then a kind stand here. */
    private static boolean startsAbility(Cursor cursor, Predicate<Cursor> isAtKind) {
        Cursor ahead = cursor.copy();
        boolean quoted = ahead.quoted().isPresent();
        for (int words = 0; words <= 2 * Limits.NAME_LENGTH; words++) {
            ahead.takeSign(":=" + Cells.DASHES);
            if (isAtKind.test(ahead)) {
                return true;
            }
            if (quoted || ahead.take(PieceReader.NAME_WORD).isEmpty()) {
                return false;
            }
        }
        return false;
    }

    /** In "air strike strike row" only the second "strike" is the kind. */
    private static boolean isAtFormatOneKind(Cursor cursor) {
        Cursor ahead = cursor.copy();
        return kind(ahead, FORMAT_ONE_KINDS).isPresent()
                && kind(ahead, FORMAT_ONE_KINDS).isEmpty();
    }

    /** Whether a kind stands here with what it needs after it. In "long range radar detect row", "range" has not. */
    private static boolean isAtWholeKind(Cursor cursor) {
        Cursor ahead = cursor.copy();
        Optional<Ability.Kind> kind = kind(ahead, ALL_KINDS);
        List<String> next = kind.equals(Optional.of(Ability.Kind.RANGE)) ? MODIFIERS : List.of("row", "column");
        return kind.isPresent()
                && (ahead.peek(PieceReader.NAME_WORD).isEmpty()
                        || ahead.peek(PieceReader.COUNT).isPresent()
                        || next.stream().anyMatch(ahead::atWord));
    }

    private static Optional<Ability.Kind> kind(Cursor cursor, List<Ability.Kind> kinds) {
        return kinds.stream().filter(kind -> cursor.takeWord(Words.of(kind))).findFirst();
    }

    private Area area() {
        if (cursor.takeWord("row")) {
            return Area.row();
        }
        if (cursor.takeWord("column")) {
            return Area.column();
        }
        if (cursor.peek(BOX).isPresent()) {
            int width = cursor.number(Message.of("what.area-width", "an area's width"), 1, Limits.BOARD_SIDE);
            cursor.takeSign(PieceReader.TIMES);
            return Area.box(
                    width, cursor.number(Message.of("what.area-height", "an area's height"), 1, Limits.BOARD_SIDE));
        }
        return Area.parse(cursor.take(PieceReader.DRAWING)
                .or(pieces::drawingBelow)
                .orElseThrow(() -> cursor.expected(
                        "expected.area",
                        "an area: row, column, a size such as 3x3, or a drawing such as .#./#@#/.#.")));
    }
}
