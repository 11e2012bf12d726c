package io.github.battleship4j.notation.rules;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.OldFormats;
import io.github.battleship4j.notation.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads one ability: a name, a kind, an area, and then its charges and modifiers in any order. The name ends at the first kind
 * that has what it needs after it.
 */
final class AbilityReader {
    private static final List<String> MODIFIERS = List.of(Key.UNLIMITED, Key.TURNABLE, Key.FROM);

    private static final Pattern BOX = Pattern.compile("[0-9]++[ \t]*+[" + Words.TIMES + "][ \t]*+[0-9]++");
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
        Predicate<Cursor> isAtKind = pieces.isByOldWriter() && startsAbility(cursor, OldFormats::isAtKindOfAbility)
                ? OldFormats::isAtKindOfAbility
                : startsAbility(cursor, AbilityReader::isAtWholeKind)
                        ? AbilityReader::isAtWholeKind
                        : ahead -> kind(ahead.copy()).isPresent();
        Optional<String> given = isAtKind.test(cursor) ? Optional.empty() : pieces.name(isAtKind);
        Ability.Kind kind = kind(cursor)
                .orElseThrow(() -> cursor.expected(
                        "expected.ability",
                        "a name, then a kind ({kinds}), then an area, as in radar scan 3x3",
                        Words.of(Ability.Kind.values())));
        String name = given.orElse(Words.of(kind));
        if (given.isEmpty()) {
            pieces.noteBareName(name);
        }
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

            } else if (!charged && cursor.takeWord(Key.UNLIMITED)) {
                ability = ability.withUnlimitedCharges();
                charged = true;
            } else if (ability.kind() != Ability.Kind.RANGE && cursor.takeWord(Key.TURNABLE)) {
                ability = ability.withTurnable(true);
            } else if (ability.from().isEmpty() && cursor.takeWord(Key.FROM)) {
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

    /** Whether a kind stands here with what it needs after it. In "long range radar detect row", "range" has not. */
    private static boolean isAtWholeKind(Cursor cursor) {
        Cursor ahead = cursor.copy();
        Optional<Ability.Kind> kind = kind(ahead);
        List<String> next = kind.equals(Optional.of(Ability.Kind.RANGE)) ? MODIFIERS : List.of("row", "column");
        return kind.isPresent()
                && (ahead.peek(PieceReader.NAME_WORD).isEmpty()
                        || ahead.peek(PieceReader.COUNT).isPresent()
                        || next.stream().anyMatch(ahead::atWord));
    }

    private static Optional<Ability.Kind> kind(Cursor cursor) {
        return Stream.of(Ability.Kind.values())
                .filter(kind -> cursor.takeWord(Words.of(kind)))
                .findFirst();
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
            cursor.takeSign(Words.TIMES);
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
