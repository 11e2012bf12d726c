package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes and finds the names of ships and abilities. A name of plain words stands bare. Any other stands in quotes, so
 * that it cannot pass for a cell, a number, a comment or a word of the format.
 */
final class Names {
    private static final Pattern PLAIN = Pattern.compile("\\p{L}++(?:[ -]\\p{L}++)*+");
    private static final Pattern GAP = Pattern.compile("[ -]");

    private final List<String> known;
    private final Cells cells;

    private Names(Stream<String> names, RuleSet rules) {
        // Plain names first, since only they are written bare; then the longest, so that "patrol boat" beats "patrol".
        known = names.sorted(
                        Comparator.comparing((String name) -> !isPlain(name)).thenComparing(name -> -name.length()))
                .collect(Collectors.toList());
        cells = new Cells(rules);
    }

    static Names ofShips(RuleSet rules, Player owner) {
        return new Names(rules.side(owner).ships().stream().map(ShipClass::name), rules);
    }

    static Names of(List<ShipClass> ships) {
        return new Names(ships.stream().map(ShipClass::name), RuleSet.classic());
    }

    static Names ofAbilities(RuleSet rules, Player owner) {
        return new Names(rules.side(owner).abilities().stream().map(Ability::name), rules);
    }

    /** As the rules give it. */
    static String format(String name) {
        return isPlain(name) ? name : quoted(name);
    }

    /** As a fleet or a move uses it. Without quotes a reader finds only the names that the rules give. */
    String use(String name) {
        return known.contains(name) ? format(name) : quoted(name);
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches()
                && Stream.of(GAP.split(name)).map(Words::plain).noneMatch(FormatOne.RESERVED::contains);
    }

    /** Takes any name in quotes, or a known one without. */
    Optional<String> take(Cursor cursor) {
        return take(cursor, cells::isAt);
    }

    /** For a place where no cell can stand, so that "L, 2" is a name and what follows it. */
    Optional<String> takeAmongNumbers(Cursor cursor) {
        return take(cursor, anywhere -> false);
    }

    private Optional<String> take(Cursor cursor, Predicate<Cursor> isAtCell) {
        Optional<String> quoted = cursor.quoted();
        if (quoted.isPresent() || cursor.atEnd()) {
            return quoted;
        }
        for (String name : known) {
            if (cursor.atWord(name) && !isAtCell.test(cursor)) {
                cursor.takeWord(name);
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    boolean has(String name) {
        return known.stream().anyMatch(name::equalsIgnoreCase);
    }

    boolean isEmpty() {
        return known.isEmpty();
    }

    /** A few of the names, for a message. */
    String examples() {
        int shown = 8;
        return known.stream()
                        .distinct()
                        .sorted()
                        .limit(shown)
                        .map(Names::format)
                        .collect(Collectors.joining(", "))
                + (known.size() > shown ? ", …" : "");
    }
}
