package io.github.battleship4j.notation.rules;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines of added rules: a key, perhaps a player, and a value that only the rule understands. */
public final class AddedLines {
    private static final Pattern ONE_QUOTATION = Pattern.compile("\"(?:[^\"]++|\"\")*+\"(?=[ \t,;]*+(?:#|$))");

    private AddedLines() {}

    public static List<Key> keys(KnownRules known) {
        return known.keys().stream().map(key -> new Key(key, Key.Seat.OPTIONAL)).collect(Collectors.toList());
    }

    /** The lines for both players come first, and each kind keeps its order. */
    static void read(Document document, KnownRules known, RuleSet.Builder rules) {
        List<Entry> entries = new ArrayList<>(document.entries(keys(known)));
        entries.sort(Comparator.comparing(entry -> entry.player().isPresent()));
        for (Entry entry : entries) {
            entry.read(cursor -> {
                Rule rule = known.read(entry.key().name(), value(cursor));
                entry.player().map(List::of).orElse(List.of(Player.values())).forEach(owner -> rules.add(owner, rule));
                return rule;
            });
        }
    }

    private static String value(Cursor cursor) {
        return cursor.peek(ONE_QUOTATION).isPresent() ? cursor.quoted().orElseThrow() : cursor.rest();
    }

    static String write(RuleSet rules) {
        List<Rule> ofFirst = rules.added(Player.FIRST);
        List<Rule> ofSecond = rules.added(Player.SECOND);
        StringBuilder text = new StringBuilder();
        int shared = 0;
        while (shared < Math.min(ofFirst.size(), ofSecond.size())
                && line(ofFirst.get(shared), Optional.empty()).equals(line(ofSecond.get(shared), Optional.empty()))) {
            text.append(line(ofFirst.get(shared++), Optional.empty()));
        }
        for (Player owner : Player.values()) {
            rules.added(owner).stream().skip(shared).forEach(rule -> text.append(line(rule, Optional.of(owner))));
        }
        return text.toString();
    }

    private static String line(Rule rule, Optional<Player> owner) {
        String value = rule.value();
        Cursor bare = new Cursor(new Line(0, value));
        bare.hasItem();
        boolean readsBack = value(bare).equals(value) && Character.isLetterOrDigit(value.charAt(value.length() - 1));
        return Key.plain(rule.key()).line(owner, readsBack ? value : Names.quoted(value));
    }
}
