package io.github.battleship4j.notation.text;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.views.AddedRules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes and finds the names of ships and abilities. A file has every name in quotes, so that no later word can be taken
 * for one. A move or a fleet on its own, which people read, leaves a name of plain words bare.
 */
public final class Names {
    private static final Pattern PLAIN = Pattern.compile("\\p{L}++(?:[ -]\\p{L}++)*+");
    private static final Pattern GAP = Pattern.compile("[ -]");

    /** The words of moves, answers and fleets, which a bare name could pass for. */
    private static final List<String> RESERVED = List.of(("none x х and и mirrored strike scan resign mines fleet ships"
                    + " miss мимо hit wounded ранен ранил sunk killed убит убил mine мина untold wasted armour")
            .split(" "));

    /** Which names are written in quotes. */
    public enum Quoting {
        ALL,
        WHERE_NEEDED
    }

    private final List<String> known;
    private final Cells cells;

    private Names(Stream<String> names, RuleSet rules) {
        // Plain names first, since only they are written bare; then the longest, so that "patrol boat" beats "patrol".
        known = names.sorted(
                        Comparator.comparing((String name) -> !isPlain(name)).thenComparing(name -> -name.length()))
                .collect(Collectors.toList());
        cells = new Cells(rules);
    }

    public static Names ofShips(RuleSet rules, Player owner) {
        return new Names(rules.side(owner).ships().stream().map(ShipClass::name), rules);
    }

    public static Names of(List<ShipClass> ships) {
        return new Names(ships.stream().map(ShipClass::name), RuleSet.classic());
    }

    /** Those that are offered to an empty fleet; others are read as one word, or in quotes. */
    public static Names ofExtras(RuleSet rules, Player owner) {
        return new Names(
                FleetCheck.of(rules, owner, Fleet.of()).offers().stream()
                        .map(Fleet.Extra::name)
                        .distinct(),
                rules);
    }

    public static Names ofAbilities(RuleSet rules, Player owner) {
        return new Names(
                Stream.concat(
                        rules.side(owner).abilities().stream().map(Ability::name),
                        AddedRules.actions(rules, owner).stream().map(Action::key)),
                rules);
    }

    private static String format(String name) {
        return isPlain(name) ? name : quoted(name);
    }

    /** As a fleet or a move uses it. Without quotes a reader finds only the names that the rules give. */
    public String use(String name, Quoting quoting) {
        return quoting == Quoting.WHERE_NEEDED && known.contains(name) ? format(name) : quoted(name);
    }

    public static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches()
                && Stream.of(GAP.split(name)).map(Words::plain).noneMatch(RESERVED::contains);
    }

    /** Takes any name in quotes, or a known one without. */
    public Optional<String> take(Cursor cursor) {
        return take(cursor, cells::isAt);
    }

    /** For a place where no cell can stand, so that "L, 2" is a name and what follows it. */
    public Optional<String> takeAmongNumbers(Cursor cursor) {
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

    public boolean has(String name) {
        return known.stream().anyMatch(name::equalsIgnoreCase);
    }

    public boolean isEmpty() {
        return known.isEmpty();
    }

    /** A few of the names, for a message. */
    public String examples() {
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
