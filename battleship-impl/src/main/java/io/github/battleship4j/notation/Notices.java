package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Notice;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Collects the places where something that looks like a rule is read as a title, a name or a comment. Format 1 reads them
 * so, and therefore they cannot be errors.
 */
@Mutable
final class Notices {
    private static final int MOST = 100;
    private static final Pattern GAP = Pattern.compile("[^\\p{L}0-9]++");
    private static final Pattern ROW = Pattern.compile("#[^ \t]*+|#(?:[ \t]++[^ \t])++");

    /** Parts of keys and values that are also everyday words in the name of a ship or of a game. */
    private static final List<String> EVERYDAY = List.of(
            "ship", "ships", "add", "on", "after", "end", "paper", "class", "enemy", "title", "base", "board", "format",
            "large", "classic", "german", "mine", "near", "deck", "free", "row", "rows");

    /** What makes a sentence a rule, though it has no word of the format. */
    private static final List<String> RULE_TALK =
            List.of("may", "must", "can", "cannot", "never", "always", "every", "no", "not", "allowed", "twice");

    private static final List<String> RULE_WORDS = ruleWords();

    private final Set<Notice> found = new LinkedHashSet<>();

    List<Notice> all() {
        List<Notice> all = new ArrayList<>(found);
        all.sort(Comparator.comparingInt(Notice::line));
        return List.copyOf(all);
    }

    void ofTitle(Line title) {
        List<String> words = words(title.text());
        Optional<String> preset = RuleSet.presetNames().stream()
                .filter(Words.plain(title.text())::equals)
                .findFirst();
        Optional<String> meant =
                preset.map(name -> Key.BASE.name() + ": " + name).or(() -> ruleMeant(words));
        if (meant.isPresent()
                || words.stream()
                        .anyMatch(word ->
                                RULE_TALK.contains(word) || ruleWord(word).isPresent())) {
            add(
                    Notice.Kind.READ_AS_TITLE,
                    title,
                    Message.of(
                            "notice.title",
                            "\"{text}\" is read as a title; did you mean {meant}? If it is a title, put \"title:\" before it",
                            Words.trimmed(title.text()),
                            meant.map(Notices::quoted)
                                    .orElseGet(() -> Message.of(
                                            "notice.any-rule", "a rule, which is a key, a colon and a value"))));
        }
    }

    void ofBareName(Line line, PieceReader.Piece piece, String name, boolean afterComma) {
        Message read = switch (piece) {
            case SHIP ->
                afterComma ? Message.of("notice.a-ship", "a ship") : Message.of("notice.another-ship", "another ship");
            case ABILITY ->
                afterComma
                        ? Message.of("notice.an-ability", "an ability")
                        : Message.of("notice.another-ability", "another ability");
        };
        Optional<String> word =
                words(name).stream().flatMap(typed -> ruleWord(typed).stream()).findFirst();
        if (word.isPresent() && !(piece == PieceReader.Piece.ABILITY && afterComma && isKind(word.get()))) {
            add(
                    Notice.Kind.READ_AS_NAME,
                    line,
                    Message.of(
                            "notice.name",
                            "\"{name}\" is read as the name of {piece}; did you mean {meant}? If it is a name, put it in quotes",
                            name,
                            read,
                            meaningOf(word.get(), name)));
        } else if (!afterComma) {
            add(
                    Notice.Kind.READ_AS_NAME,
                    line,
                    Message.of(
                            "notice.name-without-comma",
                            "\"{name}\" is read as the name of {piece}; did you mean it to describe the one before? If it is a name, put a comma before it",
                            name,
                            read));
        }
    }

    /** Takes the lines below a key, after those that a drawing has taken. All that are left are comments. */
    void ofCommentsBelow(Entry entry, int rowsTaken) {
        for (int at = rowsTaken; at < entry.below().size(); at++) {
            Line line = entry.below().get(at);
            String row = Words.trimmed(line.text());
            boolean adjoins = at > 0
                    && at == rowsTaken
                    && line.number() == entry.below().get(at - 1).number() + 1;
            boolean onlySigns = row.matches("[#.@ \t]++") && (rowsTaken > 0 || !row.matches("[# \t]++"));
            if (onlySigns || (adjoins && ROW.matcher(row).matches())) {
                add(
                        Notice.Kind.READ_AS_COMMENT,
                        line,
                        Message.of(
                                "notice.comment",
                                "\"{text}\" is read as a comment; did you mean a row of a drawing? Rows have only #, . and @, and stand right under each other, below a name that has no length",
                                row));
            }
        }
    }

    void ofNoEffect(Line line, Message message) {
        add(Notice.Kind.NO_EFFECT, line, message);
    }

    private void add(Notice.Kind kind, Line line, Message message) {
        if (found.size() < MOST) {
            found.add(new Notice(kind, line.number(), message));
        }
    }

    private static Message meaningOf(String word, String name) {
        if (word.equals(PieceReader.MIRRORED) || AbilityReader.WORDS.contains(word)) {
            return Message.of("notice.modifier", "{word}, which stands after the shape or the area", word);
        }
        if (word.equals("shots") || word.equals(Key.POINTS.name())) {
            return Message.of(
                    "notice.by-class",
                    "a line such as \"{key}: battleship 3\"",
                    (word.equals("shots") ? Key.CLASS_SHOTS : Key.POINTS).name());
        }
        return Message.of(
                "notice.own-line",
                "{rule} on a line of its own",
                ruleMeant(words(name)).map(Notices::quoted).orElseGet(() -> Message.of("notice.a-rule", "a rule")));
    }

    private static Message quoted(String rule) {
        return Message.of("plain.quoted", "\"{text}\"", rule);
    }

    private static boolean isKind(String word) {
        return Words.of(Ability.Kind.values()).contains(word);
    }

    /** The key, with a value if one is named too, that most of these words belong to. */
    private static Optional<String> ruleMeant(List<String> words) {
        List<String> named =
                words.stream().flatMap(word -> ruleWord(word).stream()).collect(Collectors.toList());
        return phrases()
                .filter(phrase -> !Collections.disjoint(words(phrase), named))
                .max(Comparator.comparingLong((String phrase) -> words(phrase).stream()
                                .filter(word -> named.contains(word) || words.contains(word))
                                .count())
                        .thenComparing(phrase -> -words(phrase).size()));
    }

    /** Every key of a rules file, alone and with each of its words. */
    private static Stream<String> phrases() {
        return Stream.concat(
                Key.namesOf(Key.OF_RULES).stream().map(key -> key + ": …"),
                RuleTable.ROWS.stream()
                        .flatMap(rule -> rule.words().stream().map(value -> rule.name() + ": " + value)));
    }

    /** The word of the format that a typed one is, or is a slip for, or is another form of, as "diagonally" is. */
    private static Optional<String> ruleWord(String typed) {
        if (EVERYDAY.contains(typed)) {
            return Optional.empty();
        }
        return RULE_WORDS.stream()
                .filter(typed::equals)
                .findFirst()
                .or(() -> RULE_WORDS.stream()
                        .filter(word -> isFormOf(typed, word))
                        .findFirst());
    }

    private static boolean isFormOf(String typed, String word) {
        String stem = word.replaceFirst("(?:ing|ed|s)$", "");
        return (stem.length() >= 4
                        && typed.startsWith(stem)
                        && typed.substring(stem.length()).matches("|s|es|ed|ing|ly|able"))
                || (word.length() >= 6 && Words.slips(typed, word) <= (word.length() >= 8 ? 2 : 1));
    }

    private static List<String> ruleWords() {
        return List.copyOf(Stream.of(phrases(), AbilityReader.WORDS.stream(), Stream.of(PieceReader.MIRRORED))
                .flatMap(Function.identity())
                .flatMap(phrase -> words(phrase).stream())
                .filter(word -> !EVERYDAY.contains(word))
                .distinct()
                .collect(Collectors.toList()));
    }

    private static List<String> words(String text) {
        return Stream.of(GAP.split(text))
                .map(Words::plain)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toList());
    }
}
