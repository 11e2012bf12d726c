package io.github.battleship4j.notation.table;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One row of the {@link RuleTable}: a rule of play with one value, which may be each player's own.
 *
 * @param name its key in a file
 * @param takesPlayer whether the key also takes a player, as in {@code shots 2:}
 * @param parse reads a value
 * @param spell writes a value as {@code parse} reads it
 * @param words the values that are words, to suggest
 */
public record RuleRow<T>(
        String name,
        boolean takesPlayer,
        BiFunction<RuleSet, Player, T> getter,
        Setter<T> setter,
        Function<Cursor, T> parse,
        Function<T, String> spell,
        List<String> words) {
    public interface Setter<T> {
        void set(RuleSet.Builder rules, Player player, T value);
    }

    /** A rule that both players share, whose value is a number from 0 up. */
    static RuleRow<Integer> number(
            String name,
            Message what,
            int most,
            Function<RuleSet, Integer> getter,
            BiConsumer<RuleSet.Builder, Integer> setter) {
        return shared(name, getter, setter, cursor -> cursor.number(what, 0, most), List.of());
    }

    /** A rule that both players share, whose values are the constants of an enum. */
    static <T extends Enum<T>> RuleRow<T> choice(
            String name, T[] values, Function<RuleSet, T> getter, BiConsumer<RuleSet.Builder, T> setter) {
        return shared(name, getter, setter, cursor -> cursor.choice(values), Words.of(values));
    }

    private static <T> RuleRow<T> shared(
            String name,
            Function<RuleSet, T> getter,
            BiConsumer<RuleSet.Builder, T> setter,
            Function<Cursor, T> parse,
            List<String> words) {
        return new RuleRow<>(
                name,
                false,
                (rules, player) -> getter.apply(rules),
                (rules, player, value) -> setter.accept(rules, value),
                parse,
                value -> Words.plain(value.toString()),
                words);
    }

    public Key key() {
        return new Key(name, takesPlayer ? Key.Seat.OPTIONAL : Key.Seat.NEVER, words);
    }

    /** A player's own line comes before the line for both. */
    public void read(Document document, RuleSet.Builder rules) {
        for (Player player : Player.values()) {
            document.entry(key(), Optional.of(player))
                    .or(() -> document.entry(key()))
                    .ifPresent(entry -> setter.set(rules, player, entry.read(parse)));
        }
    }

    /** Takes a player's value as a file spells it. */
    public void set(RuleSet.Builder rules, Player player, String value) {
        setter.set(rules, player, new Entry(key(), Optional.empty(), new Line(0, value), 0, List.of()).read(parse));
    }

    /** A player's value, as a file spells it. */
    public String value(RuleSet rules, Player player) {
        return spell.apply(getter.apply(rules, player));
    }
}
