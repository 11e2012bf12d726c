package io.github.battleship4j.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of a drawn fleet, cut into cells. */
record Row(Line line, List<String> cells) {
    static final String DECKS = "#XХ×1■█";
    static final String WATER = ".0~·□^";
    static final char MINE = '*';
    static final char VITAL = '@';

    private static final Pattern DELIMITER = Pattern.compile("[\t;,]");
    private static final Pattern FILLING = Pattern.compile("[ \t;,|\"]");
    private static final Pattern PADDING = Pattern.compile("[ |\"]");

    static Row of(Line line) {
        return of(line, line.text());
    }

    /** Cuts at a spreadsheet's delimiters if they part single signs, and otherwise after every sign. */
    private static Row of(Line line, String text) {
        if (DELIMITER.matcher(text).find()) {
            List<String> fields = fields(text);
            if (fields.stream().allMatch(field -> field.length() <= 1)) {
                return new Row(line, fields);
            }
        }
        List<String> signs = new ArrayList<>();
        for (char sign : FILLING.matcher(text).replaceAll("").toCharArray()) {
            signs.add(String.valueOf(sign));
        }
        return new Row(line, signs);
    }

    static List<String> fields(String text) {
        return List.of(DELIMITER.split(PADDING.matcher(text).replaceAll(""), -1));
    }

    /** The row without its number, if the line starts with that number. */
    static Optional<Row> numbered(Line line, int number) {
        Matcher label =
                Pattern.compile("[ \t;,|\"]*+0?" + number + "[ \":)|]*+[\t;,]?").matcher(line.text());
        if (!label.lookingAt()) {
            return Optional.empty();
        }
        Row row = of(line, line.text().substring(label.end()));
        boolean delimited =
                DELIMITER.matcher(label.group()).find() && row.cells().size() == 1;
        // A lone cell after a delimiter is still a spreadsheet's row, whose empty end was left off.
        return Optional.of(delimited ? new Row(line, List.of(row.cells().get(0), "")) : row);
    }

    static boolean isSign(char character) {
        char sign = Character.toUpperCase(character);
        return DECKS.indexOf(sign) >= 0 || WATER.indexOf(sign) >= 0 || sign == MINE || sign == VITAL;
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toList());
    }

    boolean isEmpty() {
        return filled().isEmpty();
    }

    boolean has(IntPredicate sign) {
        return cells.stream().anyMatch(cell -> !cell.isEmpty() && sign.test(cell.charAt(0)));
    }

    boolean hasWater() {
        return has(sign -> WATER.indexOf(sign) >= 0);
    }

    boolean hasShipLetter() {
        return has(sign -> Character.isLetter(sign) && !isSign((char) sign));
    }

    boolean hasStrangeSign() {
        return has(sign -> !Character.isLetter(sign) && !isSign((char) sign));
    }

    /** A 1 is a deck only where no letter is; any higher digit is a row's number or part of a cell's name. */
    boolean hasDigitOutOfPlace() {
        return has(sign -> sign >= '2' && sign <= '9') || (has(sign -> sign == '1') && has(Character::isLetter));
    }

    boolean isDelimited() {
        return DELIMITER.matcher(line.text()).find();
    }
}
