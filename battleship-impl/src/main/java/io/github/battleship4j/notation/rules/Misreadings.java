package io.github.battleship4j.notation.rules;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Vocabulary;
import io.github.battleship4j.notation.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses what looks like a rule or a drawing, but would be read as a name or a comment. */
final class Misreadings {
    private static final Pattern ROW = Pattern.compile("#[^ \t]*+|#(?:[ \t]++[^ \t])++");

    private Misreadings() {}

    /** The fault of a name without quotes, if it could be meant as something else. */
    static Optional<NotationException> ofBareName(Entry entry, String name, boolean afterComma, Vocabulary vocabulary) {
        // "air strike" is a fine name for a strike, and the kind is the word before the area.
        boolean isAbility = List.of(Key.ABILITIES, Key.ADD_ABILITIES).contains(entry.key());
        List<String> kinds = Words.of(Ability.Kind.values());
        Optional<String> word = vocabulary
                .ruleWordsIn(name)
                .filter(found -> !(isAbility && kinds.contains(found)))
                .findFirst();
        if (word.isPresent()) {
            return Optional.of(entry.line()
                    .fault(
                            AMBIGUOUS,
                            "rules.name-or-rule",
                            "by \"{name}\", did you mean {meant}? If it is a name, put it in quotes",
                            name,
                            meaningOf(word.get(), name, vocabulary)));
        }
        return afterComma
                ? Optional.empty()
                : Optional.of(entry.line()
                        .fault(
                                AMBIGUOUS,
                                "rules.name-without-comma",
                                "did you mean \"{name}\" to describe what stands before it? No rule is called so. If it is a name, put a comma before it",
                                name));
    }

    private static Message meaningOf(String word, String name, Vocabulary vocabulary) {
        if (Key.SHIPS.words().contains(word) || Key.ABILITIES.words().contains(word)) {
            return Message.of("what.modifier", "{word}, which stands after the shape or the area", word);
        }
        if (word.equals("shots") || word.equals(Key.POINTS.name())) {
            return Message.of(
                    "what.by-class",
                    "a line such as \"{key}: battleship 3\"",
                    (word.equals("shots") ? Key.CLASS_SHOTS : Key.POINTS).name());
        }
        return Message.of(
                "what.own-line",
                "{rule} on a line of its own",
                vocabulary.ruleMeant(name).orElseThrow());
    }

    /** Takes the lines below a key. After those that a drawing has taken, all are comments. */
    static void requireNoRowAsComment(List<Line> below, int rowsTaken) {
        for (int at = rowsTaken; at < below.size(); at++) {
            Line line = below.get(at);
            String row = Words.trimmed(line.text());
            boolean adjoins = at > 0
                    && at == rowsTaken
                    && line.number() == below.get(at - 1).number() + 1;
            boolean onlySigns = row.matches("[#.@ \t]++") && (rowsTaken > 0 || !row.matches("[# \t]++"));
            if (onlySigns || (adjoins && ROW.matcher(row).matches())) {
                throw line.fault(
                        AMBIGUOUS,
                        "rules.row-or-comment",
                        "did you mean a row of a drawing? Rows have only #, . and @, and stand right under each other, below a name that has no length. If it is a comment, put a space and words after the #");
            }
        }
    }
}
