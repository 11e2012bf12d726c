package io.github.battleship4j.notation.fleets;

import io.github.battleship4j.notation.text.Line;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of a drawn fleet or puzzle, cut into signs. Brackets, quotes and bars are frame.
 *
 * @param cells in capitals, with equal numbers spelled alike
 * @param isSeparated whether delimiters part the cells, so that one may be empty or left off
 */
public record Row(Line line, List<String> cells, boolean isSeparated) {
    private static final String BARS = "|│┃║";
    private static final Pattern FRAME = Pattern.compile("[\\[\\](){}\"']");
    private static final Pattern BETWEEN_GROUPS = Pattern.compile("(?<=[\\])}\"'])[ \t,;]*+(?=[\\[({\"'])");
    private static final Pattern OUTER_BARS = Pattern.compile("^ *+[" + BARS + "]|[" + BARS + "] *+$");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,4}(?:\\.[0-9]{1,20})?(?:[eE][-+]?0{1,2})?");
    private static final Pattern CHARACTER = Pattern.compile("[^ \t,;" + BARS + "]\\p{M}*+");
    private static final Pattern RULED = Pattern.compile("[ |:]*+[-+=_─-╿][-+=_─-╿ |:]*+|[ \\[\\](){}]++,?+");
    private static final Pattern WORD = Pattern.compile("(?iu)(\\p{L})(?!\\1)\\p{L}");

    /** A line is one row, unless it holds several groups in brackets or quotes, each of which is a whole row. */
    static List<Row> allOf(Line line, int width) {
        List<Row> groups = Stream.of(BETWEEN_GROUPS.split(line.text()))
                .map(group -> of(new Line(line.number(), group), width))
                .collect(Collectors.toList());
        boolean rows = width > 1 && groups.stream().allMatch(group -> group.cells.size() == width);
        return rows ? groups : List.of(of(line, width));
    }

    public static Row of(Line line, int width) {
        return cut(line, line.text(), width);
    }

    /** The row without its label, if it starts with that one. */
    public Optional<Row> without(String label, int width) {
        Matcher start = Pattern.compile(
                        "(?iu)[ \t,;\\[({\"'" + BARS + "]*+0?" + label + "(?:\\.0(?=[\t,;]))?[ \"':)]*+[\t,;]?")
                .matcher(halfWidth(line.text()));
        return start.lookingAt()
                ? Optional.of(cut(line, halfWidth(line.text()).substring(start.end()), width))
                : Optional.empty();
    }

    private static Row cut(Line line, String text, int width) {
        String inner = OUTER_BARS.matcher(halfWidth(text)).replaceAll("");
        String bare = FRAME.matcher(inner.replaceAll("[\\])}] *+[\\[({]", "|")).replaceAll("");
        Row delimited = new Row(line, signs(bare.split("[\t,;]", -1)), true);
        Row byBars = new Row(line, signs(bare.split("[" + BARS + "]", -1)), true);
        Row spaced = new Row(line, signs(bare.trim().split("[ " + BARS + "]++")), false);
        if (delimited.cells.size() > 1
                && (delimited.filled().size() > 1
                        || delimited.filled().stream().allMatch(cell -> cell.length() <= 2 && isSign(cell)))) {
            return delimited;
        }
        for (Row row : List.of(byBars, spaced)) {
            if (width > 1 && (row.cells.size() == width || row.cells.size() == width + 1) && row.hasOnlySigns()) {
                return row;
            }
        }
        List<String> adjacent = new ArrayList<>();
        for (Matcher sign = CHARACTER.matcher(bare); sign.find(); ) {
            adjacent.add(sign.group());
        }
        return new Row(line, signs(adjacent.toArray(new String[0])), adjacent.isEmpty());
    }

    private static String halfWidth(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    /** What stands between the gaps and the frame. */
    public List<String> words() {
        return List.of(FRAME.matcher(halfWidth(line.text()))
                .replaceAll(" ")
                .replaceAll("[\t,;" + BARS + "]", " ")
                .trim()
                .toUpperCase(Locale.ROOT)
                .split(" ++"));
    }

    private static List<String> signs(String[] fields) {
        return Stream.of(fields)
                .map(field -> field.replaceAll("[ " + BARS + "]", ""))
                .map(sign -> NUMBER.matcher(sign).matches()
                        ? shortest(Double.parseDouble(sign))
                        : isSign(sign) ? sign.toUpperCase(Locale.ROOT) : sign)
                .collect(Collectors.toList());
    }

    private static String shortest(double number) {
        return number == (int) number ? String.valueOf((int) number) : String.valueOf(number);
    }

    static boolean isSign(String cell) {
        return CHARACTER.matcher(cell).matches() || NUMBER.matcher(cell).matches();
    }

    boolean hasOnlySigns() {
        return filled().stream().allMatch(Row::isSign);
    }

    public List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toList());
    }

    boolean isEmpty() {
        return filled().isEmpty();
    }

    /** Whether it may be a line of the frame. */
    public boolean isRuled() {
        return RULED.matcher(line.text()).matches();
    }

    /** Whether two different letters stand side by side. */
    boolean hasWord() {
        return WORD.matcher(line.text()).find();
    }

    /** A row with a slip in it is still mostly not letters. */
    public boolean isProse() {
        String all = String.join("", cells);
        return hasWord() && 2 * all.chars().filter(Character::isLetter).count() >= all.length();
    }
}
