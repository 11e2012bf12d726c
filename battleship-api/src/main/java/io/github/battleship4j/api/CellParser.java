package io.github.battleship4j.api;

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
            throw new NotationException(
                    text,
                    "a cell is a " + lettered(letters) + "'s letter and a " + numbered(letters) + "'s number, such as "
                            + letters.format(Cell.of(1, 5)));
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
            throw new NotationException(
                    text, numbered(letters) + "s are numbered from 1 to at most " + Limits.BOARD_SIDE);
        }
        return number - 1;
    }

    private static int indexOfLetter(String label, String text, Letters letters, int width) {
        String word = letters.toString();
        int byLook = indexOf(agreed(label, word, LOOK_ALIKES), word);
        if (byLook < 0) {
            String last = width > 0 ? letters.letter(width - 1) : word.substring(word.length() - 1);
            throw new NotationException(
                    text,
                    "there is no " + lettered(letters) + " " + label + "; the " + lettered(letters) + "s run from "
                            + letters.letter(0) + " to " + last);
        }
        int bySound = indexOf(agreed(agreed(label, word, SOUND_ALIKES), word, LOOK_ALIKES), word);
        if (bySound != byLook && bySound >= 0 && bySound < width && byLook < width) {
            throw new NotationException(
                    text,
                    label + " is not in the agreed letters, and could mean " + lettered(letters) + " "
                            + letters.letter(byLook) + " or " + lettered(letters) + " " + letters.letter(bySound)
                            + "; type one of those");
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
