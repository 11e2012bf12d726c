package io.github.battleship4j.notation;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One line of a drawn fleet, cut into cells.
 *
 * @param isFromSheet whether it was cut at a spreadsheet's delimiters, so that a cell may be empty or left off
 */
record Row(Line line, List<String> cells, boolean isFromSheet) {
    static final String DECKS = "#XХ×1■█";
    static final String WATER = ".0~·□^";
    static final char MINE = '*';
    static final char VITAL = '@';

    private static final Pattern DELIMITER = Pattern.compile("[\t;,]");
    private static final Pattern PADDING = Pattern.compile("[ |\"]");
    private static final Pattern WORD = Pattern.compile("(?iu)(\\p{L})(?!\\1)\\p{L}");

    static Row of(Line line) {
        return of(line, line.text());
    }

    private static Row of(Line line, String text) {
        List<String> fields = List.of(DELIMITER.split(PADDING.matcher(text).replaceAll(""), -1));
        Row sheet = new Row(line, fields, true);
        if (sheet.filled().size() != 1 || sheet.filled().get(0).length() == 1) {
            return sheet;
        }
        // All the signs stand in one field, side by side or with spaces between them.
        return new Row(line, List.of(sheet.filled().get(0).split("")), false);
    }

    /** The row without its number, if the line starts with that number. */
    static Optional<Row> numbered(Line line, int number) {
        Matcher label =
                Pattern.compile("[ \t;,|\"]*+0?" + number + "[ \":)|]*+[\t;,]?").matcher(line.text());
        return label.lookingAt() ? Optional.of(of(line, line.text().substring(label.end()))) : Optional.empty();
    }

    static boolean isSign(int character) {
        int sign = Character.toUpperCase(character);
        return DECKS.indexOf(sign) >= 0 || WATER.indexOf(sign) >= 0 || sign == MINE || sign == VITAL;
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toList());
    }

    boolean isEmpty() {
        return filled().isEmpty();
    }

    long count(IntPredicate sign) {
        return String.join("", cells).chars().filter(sign).count();
    }

    boolean has(IntPredicate sign) {
        return count(sign) > 0;
    }

    boolean hasWater() {
        return has(sign -> WATER.indexOf(sign) >= 0);
    }

    boolean hasShipLetter() {
        return has(sign -> Character.isLetter(sign) && !isSign(sign));
    }

    /** Whether two different letters stand side by side, as they do in prose. */
    boolean hasWord() {
        return hasShipLetter() && WORD.matcher(line.text()).find();
    }

    boolean hasStrangeSign() {
        return has(sign -> !Character.isLetter(sign) && !isSign(sign));
    }

    /** A 1 is a deck only where no letter is; any higher digit is a row's number or part of a cell's name. */
    boolean hasDigitOutOfPlace() {
        return has(sign -> sign >= '2' && sign <= '9') || (has(sign -> sign == '1') && has(Character::isLetter));
    }

    boolean hasDelimiter() {
        return DELIMITER.matcher(line.text()).find();
    }
}
