package io.github.battleship4j.notation.puzzles;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.notation.fleets.Row;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.TitleDetector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A puzzle as it is printed: rows of givens with a tally at either end, and a line of tallies above or below. No given is a
 * number, so the numbers part a row's cells from all that stands round them.
 */
final class PrintedGrid {
    private static final Pattern NUMBER = Pattern.compile("[0-9]++(?:\\.0(?![0-9]))?");
    private static final Pattern NUMBER_OR_WITHHELD = Pattern.compile(NUMBER.pattern() + "|\\?");
    private static final String TALLY = "[0-9]{1,2}(?:\\.0)?|\\?";

    /** A label and a tally on either side. */
    private static final int MOST_IN_A_ROW = 4;

    private final List<Line> rows;
    private final Line columnLine;
    private final List<String> columnTallies;
    private final List<String> rowTallies;

    /** For each row, what stands between its numbers. */
    private final List<List<String>> gaps = new ArrayList<>();

    /** Some of the lines must have a digit. */
    PrintedGrid(List<Line> lines) {
        rows = new ArrayList<>(lines);
        rows.removeIf(line -> Row.of(line, 0).isProse() && TitleDetector.isProse(line));
        rows.removeIf(line -> !NUMBER_OR_WITHHELD.matcher(line.text()).find() && isFrameOrLabels(Row.of(line, 0)));
        int widest =
                rows.stream().mapToInt(line -> talliesIn(line).size()).max().orElse(0);
        for (Line line : rows) {
            if (NUMBER.split(line.text(), -1).length - 1 > Math.max(widest, MOST_IN_A_ROW)) {
                throw fault(
                        line,
                        Message.of(
                                "puzzle.column-tally",
                                "each column needs its tally, or ? for one that is withheld, and nothing else stands in that line"));
            }
        }
        List<Line> ends = new ArrayList<>();
        for (boolean atTop : new boolean[] {false, true}) {
            // Tallies and numbered columns may both stand on one side.
            for (int taken = 0; taken < 2 && rows.size() > 1 && widest > 0; taken++) {
                int at = atTop ? 0 : rows.size() - 1;
                boolean couldBeRow = widest <= 2 && !ends.isEmpty();
                if (talliesIn(rows.get(at)).size() == widest && !couldBeRow) {
                    ends.add(rows.remove(at));
                }
            }
        }
        if (ends.isEmpty()) {
            throw fault(
                    lines.get(0),
                    Message.of(
                            "puzzle.no-column-tallies",
                            "no line above or below the grid has the tallies of the columns"));
        }
        columnLine = ends.get(0);
        columnTallies =
                talliesAmong(ends.stream().map(PrintedGrid::talliesIn).collect(Collectors.toList()), columnLine);
        rowTallies = talliesAmong(numbersBesideTheRows(), rows.get(0));
    }

    private static boolean isFrameOrLabels(Row row) {
        return row.isRuled() || row.filled().isEmpty() || !row.filled().stream().allMatch(DrawnGivens::isSign);
    }

    /** None unless the line has nothing else. Without gaps between them they are a digit each. */
    private static List<String> talliesIn(Line line) {
        List<String> words = Row.of(line, 0).words();
        if (words.size() == 1 && words.get(0).matches("[0-9?]{3,}+")) {
            return words.get(0)
                    .chars()
                    .mapToObj(sign -> String.valueOf((char) sign))
                    .collect(Collectors.toList());
        }
        return words.stream().allMatch(word -> word.matches(TALLY)) ? words : List.of();
    }

    /** One list for each number that a row has. A question mark is a number unless it is the sign for an open cell. */
    private List<List<String>> numbersBesideTheRows() {
        boolean asksForCells = rows.stream()
                .anyMatch(
                        line -> line.text().chars().filter(sign -> sign == '?').count() > 2);
        List<List<String>> lists = new ArrayList<>();
        for (Line line : rows) {
            Pattern pattern = asksForCells ? NUMBER : NUMBER_OR_WITHHELD;
            List<String> numbers = new ArrayList<>();
            for (Matcher number = pattern.matcher(line.text());
                    number.find() && numbers.size() <= Limits.PUZZLE_SIDE; ) {
                numbers.add(number.group());
            }
            while (gaps.isEmpty() && lists.size() < numbers.size()) {
                lists.add(new ArrayList<>());
            }
            if (numbers.isEmpty()
                    || numbers.size() != lists.size()
                    || !numbers.stream().allMatch(word -> word.matches(TALLY))) {
                throw fault(
                        line,
                        Message.of(
                                "puzzle.row-tally",
                                "each row needs its tally, or ? for one that is withheld, and has its number only if all have"));
            }
            IntStream.range(0, lists.size()).forEach(at -> lists.get(at).add(numbers.get(at)));
            gaps.add(List.of(pattern.split(line.text(), -1)));
        }
        return lists;
    }

    /** Lists that count from 0 or from 1 are labels, unless there is no other. The rest must agree. */
    private static List<String> talliesAmong(List<List<String>> lists, Line where) {
        List<List<String>> plain = lists.stream()
                .map(list -> list.stream()
                        .map(word -> word.replaceAll("\\.0$|^0(?=[0-9])", ""))
                        .collect(Collectors.toList()))
                .distinct()
                .collect(Collectors.toList());
        List<List<String>> tallies = plain.stream()
                .filter(list -> plain.size() == 1 || !counts(list))
                .collect(Collectors.toList());
        if (tallies.size() != 1) {
            throw fault(
                    where,
                    Message.of(
                            "puzzle.two-tallies",
                            "it is not clear which numbers are the tallies; keep one for each row and column"));
        }
        return tallies.get(0);
    }

    private static boolean counts(List<String> list) {
        return IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, list.size())
                        .allMatch(at -> list.get(at).equals(String.valueOf(first + at))));
    }

    List<String> rowTallies() {
        return rowTallies;
    }

    List<String> columnTallies() {
        return columnTallies;
    }

    Line columnLine() {
        return columnLine;
    }

    Line lineOf(Cell cell) {
        return rows.get(cell.row());
    }

    Map<Cell, Puzzle.Part> givens() {
        int widest = IntStream.range(0, gaps.get(0).size())
                .boxed()
                .max(Comparator.comparingInt(gap -> gaps.stream()
                        .mapToInt(row -> row.get(gap).replace(" ", "").length())
                        .sum()))
                .orElseThrow();
        Map<Cell, Puzzle.Part> givens = new HashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            // A number takes the separator on the cells' side along.
            String cells = gaps.get(row).get(widest);
            cells = widest > 0 ? cells.replaceFirst("^[ \"':)]*+[\t,;]?", "") : cells;
            cells = widest < gaps.get(row).size() - 1 ? cells.replaceFirst("[\t,;][ \"']*+$", "") : cells;
            Line line = rows.get(row);
            Row whole = Row.of(new Line(line.number(), cells), columnTallies.size());
            Row bare = hasLetters(widest)
                    ? whole.without(Letters.LATIN.label(row), columnTallies.size())
                            .orElse(whole)
                    : whole;
            boolean fromSheet = cells.trim().isEmpty() || line.text().matches(".*[\t,;].*");
            List<String> signs = DrawnGivens.signsOf(
                            bare,
                            columnTallies.size(),
                            fromSheet && (bare.isSeparated() || bare.cells().size() == 1))
                    .orElseThrow(() -> fault(line, DrawnGivens.badRow(columnTallies.size())));
            DrawnGivens.add(signs, row, givens::put);
        }
        return givens;
    }

    /** No given is an A, so that one shows that the rows are lettered. */
    private boolean hasLetters(int gap) {
        return gaps.get(0).get(gap).matches("(?i)[^\\p{L}]*+A.*");
    }

    private static NotationException fault(Line line, Message problem) {
        return line.fault(
                MALFORMED,
                Message.of(
                        "puzzle.forms",
                        "{problem}. A puzzle is a grid with lines such as \". ~ . o 2\" and a last one \"1 0 2 1\", or the lines \"rows: 2 0 1\", \"columns: 1 1 1\" and \"given: A1 water\", or a link of puzz.link",
                        problem));
    }
}
