package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.util.Mutable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a line, which moves on as the pieces of a value are taken. Every method skips spaces first. A {@code #}
 * ends the value unless a drawing or a quoted name takes it, which is how it can serve for comments too.
 */
@Mutable
public final class Cursor {
    private static final Pattern DIGITS = Pattern.compile("[0-9]++");
    private static final Pattern PIECE = Pattern.compile("[^ \t,;]++|.", Pattern.DOTALL);

    private final Line line;
    private final String text;
    private int at;

    public Cursor(Line line) {
        this(line, 0);
    }

    public Cursor(Line line, int start) {
        this.line = line;
        text = line.text();
        at = start;
    }

    public Line line() {
        return line;
    }

    /** A second cursor at this place, to look ahead with. */
    public Cursor copy() {
        return new Cursor(line, at);
    }

    boolean atEnd() {
        skip(" \t");
        return at == text.length() || text.charAt(at) == '#';
    }

    /** Whether the value ends here, or one item of a list does. */
    public boolean atBreak() {
        return atEnd() || Words.SEPARATORS.indexOf(text.charAt(at)) >= 0;
    }

    /** Moves on to the next item of a list, if there is one. */
    public boolean hasItem() {
        skip(Words.SEPARATORS);
        return !atEnd();
    }

    /** Takes one character, if it is among these. */
    public boolean takeSign(String signs) {
        skip(" \t");
        boolean found = at < text.length() && signs.indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    /** Whether this stands here in any case, and not as the start of a longer word. */
    public boolean atWord(String word) {
        return endOf(word) >= 0;
    }

    public boolean takeWord(String word) {
        int end = endOf(word);
        at = Math.max(at, end);
        return end >= 0;
    }

    /** Where the word ends if it stands here, or else -1. A space within it matches any run of blanks. */
    private int endOf(String word) {
        skip(" \t");
        int end = at;
        int letter = 0;
        while (letter < word.length()) {
            int start = end;
            int length = Character.charCount(word.codePointAt(letter));
            if (word.charAt(letter) == ' ') {
                while (end < text.length() && " \t".indexOf(text.charAt(end)) >= 0) {
                    end++;
                }
            } else {
                end += text.regionMatches(true, end, word, letter, length) ? length : 0;
            }
            letter += length;
            if (end == start) {
                return -1;
            }
        }
        return endsWord(end) ? end : -1;
    }

    public Optional<String> peek(Pattern pattern) {
        skip(" \t");
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? Optional.of(matcher.group()) : Optional.empty();
    }

    public Optional<String> take(Pattern pattern) {
        Optional<String> found = peek(pattern);
        at += found.map(String::length).orElse(0);
        return found;
    }

    public boolean atNumber() {
        return peek(DIGITS).isPresent();
    }

    public int number(Message what, int least, int most) {
        String digits = take(DIGITS)
                .orElseThrow(() -> expected("expected.number", "{what}, from {least} to {most}", what, least, most));
        long number = 0;
        for (int digit = 0; digit < digits.length() && number <= most; digit++) {
            number = number * 10 + digits.charAt(digit) - '0';
        }
        if (number < least || number > most) {
            throw fault(
                    OUT_OF_RANGE,
                    "text.out-of-range",
                    "{what} must be from {least} to {most}, not \"{value}\"",
                    what,
                    least,
                    most,
                    digits);
        }
        return (int) number;
    }

    /** Takes a text in quotes, within which the closing quote is doubled. */
    public Optional<String> quoted() {
        if (!takeSign("\"“„«")) {
            return Optional.empty();
        }
        String closers = switch (text.charAt(at - 1)) {
            case '"' -> "\"";
            case '«' -> "»";
            default -> "”“";
        };
        StringBuilder inside = new StringBuilder();
        while (at < text.length()) {
            char character = text.charAt(at++);
            if (closers.indexOf(character) >= 0) {
                if (at == text.length() || text.charAt(at) != character) {
                    return Optional.of(inside.toString());
                }
                at++;
            }
            inside.append(character);
        }
        throw fault(MALFORMED, "text.open-quote", "a quote is not closed; end the name with another");
    }

    /** Moves past the first such sign outside quotes and comments, if there is one, and returns what stands before it. */
    public Optional<Cursor> takeUpTo(char sign) {
        Cursor ahead = copy();
        while (!ahead.atEnd() && text.charAt(ahead.at) != sign) {
            if (ahead.quoted().isEmpty()) {
                ahead.at++;
            }
        }
        if (ahead.atEnd()) {
            return Optional.empty();
        }
        Cursor before = new Cursor(new Line(line.number(), text.substring(0, ahead.at)), at);
        at = ahead.at + 1;
        return Optional.of(before);
    }

    /** Takes all up to the comment. */
    public String rest() {
        int start = at;
        int comment = text.indexOf('#', at);
        at = comment < 0 ? text.length() : comment;
        return Words.trimmed(text.substring(start, at));
    }

    /** Takes the rest, which must be one of these words. */
    public String choice(List<String> choices) {
        return choice(choices, false);
    }

    /** As {@link #choice}, where a number would have done too. */
    public String choiceOrNumber(List<String> choices) {
        return choice(choices, true);
    }

    private String choice(List<String> choices, boolean orNumber) {
        String word = Words.plain(rest());
        if (choices.contains(word)) {
            return word;
        }
        Object words = choices.size() > 1 ? Message.of("list.one-of", "one of {items}", choices) : choices;
        Object allowed = orNumber ? Message.of("list.number-or", "a number, or {words}", words) : words;
        throw Words.nearest(word, choices)
                .map(near -> fault(
                        UNKNOWN, "text.misspelt-value", "did you mean {near}? The value is {allowed}", near, allowed))
                .orElseGet(() -> fault(UNKNOWN, "text.unknown-value", "the value is {allowed}", allowed));
    }

    public <T extends Enum<T>> T choice(T[] constants) {
        List<String> words = Words.of(constants);
        return constants[words.indexOf(choice(words))];
    }

    public Player player() {
        return number(Message.of("what.player", "a player's number"), 1, 2) == 1 ? Player.FIRST : Player.SECOND;
    }

    public boolean yesOrNo() {
        return choice(List.of("yes", "no")).equals("yes");
    }

    /** Takes the word for an empty list, if nothing else stands here. */
    public boolean takeNone() {
        Cursor ahead = copy();
        return ahead.takeWord(Words.NONE) && !ahead.hasItem() && takeWord(Words.NONE);
    }

    public void requireEnd() {
        if (hasItem()) {
            throw expected("expected.end", "the end of the line, or # and a comment");
        }
    }

    public NotationException expected(String key, String template, Object... values) {
        Message what = Message.of(key, template, values);
        return atEnd()
                ? fault(MISSING, "text.expected-more", "expected {what}, but found nothing", what)
                : fault(
                        MALFORMED,
                        "text.expected",
                        "expected {what}, but found \"{found}\"",
                        what,
                        peek(PIECE).orElse(""));
    }

    public NotationException fault(NotationException.Kind kind, String key, String template, Object... values) {
        return line.fault(kind, key, template, values);
    }

    private boolean endsWord(int end) {
        return end == text.length() || !Character.isLetterOrDigit(text.charAt(end));
    }

    private void skip(String characters) {
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }
}
