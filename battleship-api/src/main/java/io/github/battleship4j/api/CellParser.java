package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a cell as people type it. */
final class CellParser {
    private static final int LONGEST_TEXT = 64;
    private static final String GAP = "[\\s\\p{Zs}]*+";
    private static final String JOINT = GAP + "[-–—,]?+" + GAP;
    private static final Pattern CELL =
            Pattern.compile(GAP + "(?:(\\p{L}++)" + JOINT + "([0-9０-９]++)|([0-9０-９]++)" + JOINT + "(\\p{L}++))" + GAP);

    // Pairs of a Latin and a Cyrillic letter. The dotted capital is what a Turkish keyboard makes of "i".
    private static final String LOOK_ALIKES = "AА BВ CС EЕ HН KК MМ OО PР TТ XХ YУ Iİ";
    private static final String SOUND_ALIKES = "BБ VВ SС NН PП RР HХ UУ";

    private CellParser() {}

    /** The width, or the height where rows are lettered, says what a doubtful letter could mean; 0 without a board. */
    static Cell parse(String text, Letters letters, int width) {
        Matcher parts = CELL.matcher(text.length() > LONGEST_TEXT ? "" : Letters.capitals(text));
        if (!parts.matches()) {
            throw NotationException.of(
                    MALFORMED,
                    text,
                    "cell.form",
                    "a cell is a {lettered}'s letter and a {numbered}'s number, such as {example}",
                    lettered(letters),
                    numbered(letters),
                    letters.format(Cell.of(1, 5)));
        }
        boolean letterFirst = parts.group(1) != null;
        String label = parts.group(letterFirst ? 1 : 4);
        String number = parts.group(letterFirst ? 2 : 3);
        int byLetter = indexOfLetter(label, text, letters, width);
        int byNumber = indexOfNumber(number, text, letters);
        return letters.lettered() == Lettered.COLUMNS ? Cell.of(byLetter, byNumber) : Cell.of(byNumber, byLetter);
    }

    private static String lettered(Letters letters) {
        return letters.lettered() == Lettered.COLUMNS ? "column" : "row";
    }

    private static String numbered(Letters letters) {
        return letters.lettered() == Lettered.COLUMNS ? "row" : "column";
    }

    private static int indexOfNumber(String digits, String text, Letters letters) {
        int number = 0;
        for (int at = 0; at < digits.length() && number <= Cell.MAX_COORDINATE + 1; at++) {
            number = number * 10 + Character.digit(digits.charAt(at), 10);
        }
        if (number < 1 || number > Cell.MAX_COORDINATE + 1) {
            throw NotationException.of(
                    OUT_OF_RANGE,
                    text,
                    "cell.number",
                    "{numbered}s are numbered from 1 to at most {most}",
                    numbered(letters),
                    Limits.BOARD_SIDE);
        }
        return number - 1;
    }

    private static int indexOfLetter(String label, String text, Letters letters, int width) {
        String word = letters.toString();
        int byLook = indexOf(agreed(label, word, LOOK_ALIKES), word);
        if (byLook < 0) {
            String last = width > 0 ? letters.letter(width - 1) : word.substring(word.length() - 1);
            throw NotationException.of(
                    UNKNOWN,
                    text,
                    "cell.letter",
                    "there is no {lettered} {letter}; the {lettered}s run from {first} to {last}",
                    lettered(letters),
                    label,
                    letters.letter(0),
                    last);
        }
        int bySound = indexOf(agreed(agreed(label, word, SOUND_ALIKES), word, LOOK_ALIKES), word);
        if (bySound != byLook && bySound >= 0 && bySound < width && byLook < width) {
            throw NotationException.of(
                    AMBIGUOUS,
                    text,
                    "cell.two-letters",
                    "{letter} is not in the agreed letters, and could mean {lettered} {byLook} or {lettered} {bySound}; type one of those",
                    label,
                    lettered(letters),
                    letters.letter(byLook),
                    letters.letter(bySound));
        }
        return byLook;
    }

    /** Replaces each letter that the word lacks by its partner, if the word has that. */
    private static String agreed(String label, String word, String pairs) {
        char[] letters = label.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            int found = pairs.indexOf(letters[at]);
            if (found >= 0 && word.indexOf(letters[at]) < 0) {
                char partner = pairs.charAt(found % 3 == 0 ? found + 1 : found - 1);
                letters[at] = word.indexOf(partner) >= 0 ? partner : letters[at];
            }
        }
        return new String(letters);
    }

    private static int indexOf(String label, String word) {
        int number = 0;
        for (int at = 0; at < label.length(); at++) {
            int digit = word.indexOf(label.charAt(at));
            number = number * word.length() + digit + 1;
            if (digit < 0 || number > Cell.MAX_COORDINATE + 1) {
                return -1;
            }
        }
        return number - 1;
    }
}
