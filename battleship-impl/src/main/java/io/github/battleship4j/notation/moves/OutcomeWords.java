package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The words that answer a shot. {@link Names} quotes a name that holds one. */
final class OutcomeWords {

    /** It is a word only under rules that tell near misses, and never where a name is due. */
    static final String NEAR = "near";

    /** Like {@code untold}, it is a word only under added rules, where a second shot at a cell need not be wasted. */
    static final String WASTED = "wasted";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]++(?![0-9])");
    private static final Map<String, Outcome> WORDS = Map.ofEntries(
            Map.entry("miss", Outcome.MISS),
            Map.entry("мимо", Outcome.MISS),
            Map.entry("hit", Outcome.HIT),
            Map.entry("wounded", Outcome.HIT),
            Map.entry("ранен", Outcome.HIT),
            Map.entry("ранил", Outcome.HIT),
            Map.entry("sunk", Outcome.SUNK),
            Map.entry("killed", Outcome.SUNK),
            Map.entry("убит", Outcome.SUNK),
            Map.entry("убил", Outcome.SUNK),
            Map.entry("mine", Outcome.MINE),
            Map.entry("мина", Outcome.MINE));

    private OutcomeWords() {}

    static boolean isAt(Cursor cursor) {
        return take(cursor.copy()).isPresent();
    }

    static Optional<Outcome> take(Cursor cursor) {
        Optional<Outcome> outcome = cursor.peek(WORD).map(word -> WORDS.get(Words.plain(word)));
        if (outcome.isPresent()) {
            cursor.take(WORD);
        }
        return outcome;
    }
}
