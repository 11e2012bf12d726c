package io.github.battleship4j.notation.fleets;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.TitleDetector;
import io.github.battleship4j.notation.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A drawn fleet as a sign for each cell of the board, without the comments, ruled lines, titles and labels round it. */
final class Drawing {
    /** Far above the widest grid with all its padding. */
    private static final int LONGEST_ROW = 4096;

    private static final int MOST_ROWS = 8 * Limits.BOARD_SIDE;
    private static final int MOST_CHARACTERS = 32 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;
    private static final Pattern CELL_NAME = Pattern.compile("\\p{L}[0-9]");

    private final RuleSet rules;
    private final int width;
    private final List<Row> rows;

    Drawing(List<Line> lines, RuleSet rules) {
        this.rules = rules;
        width = rules.width();
        rows = rowsOf(lines);
        Optional<Row> above = Optional.empty();
        Optional<Row> header = Optional.empty();
        for (int at = 0; at < rows.size() && header.isEmpty(); at++) {
            Row row = rows.get(at);
            List<Row> rest = rows.subList(at + 1, rows.size());
            header = Optional.of(row).filter(top -> isHeader(top, rest));
            if (header.isPresent() || isTitle(row, rest)) {
                above = Optional.of(row);
                rows.subList(0, at + 1).clear();
                at = -1;
            } else if (!row.isEmpty()) {
                break;
            }
        }
        header.ifPresent(top -> rows.removeIf(
                row -> rows.size() > rules.height() && width > 2 && row.filled().equals(top.filled())));
        if (filled(rows).isEmpty()) {
            throw above.map(Row::line)
                    .orElse(Line.NONE)
                    .fault(MISSING, "drawing.no-rows", "no rows follow; {board}", wanted());
        }
        boolean fromSheet = Stream.concat(header.stream(), rows.stream())
                .anyMatch(row -> row.isSeparated() && row.cells().size() > 1);
        int corner = header.map(top -> top.cells().indexOf(top.filled().get(0))).orElse(0);
        boolean labelled = dropRowLabels(corner > 0);
        // Where an empty cell is the water, a spreadsheet leaves off the empty columns and rows at the end.
        boolean sparse = fromSheet
                && rows.stream().flatMap(row -> row.cells().stream()).noneMatch(DrawnFleet.USUAL_WATER::contains)
                && (width == 1
                        || filled(rows).size() < 3
                        || filled(rows).stream().anyMatch(row -> row.filled().size() != width));
        if (!labelled && rows.size() != rules.height()) {
            fitEmptyRows(sparse, above.isPresent() && header.isEmpty());
        }
        rows.replaceAll(row -> fitted(row, labelled ? 0 : corner, sparse));
        if (rows.size() != rules.height()) {
            throw rows.get(Math.min(rules.height(), rows.size() - 1))
                    .line()
                    .fault(
                            MALFORMED,
                            "drawing.rows",
                            "the drawing has {rows} row{rows:s}; {board}",
                            rows.size(),
                            wanted());
        }
    }

    /** Whether more of the first lines look like rows of a grid than like lists of ships. */
    static boolean isLikely(List<Line> lines, RuleSet rules) {
        int lead = 0;
        for (Line line : lines.subList(0, Math.min(lines.size(), Limits.BOARD_SIDE))) {
            Row row = Row.of(
                    new Line(0, line.text().substring(0, Math.min(line.text().length(), LONGEST_ROW))), rules.width());
            int spare = row.cells().size() - rules.width();
            // "A 1 1 0" starts with the name of a cell, but may be a row with its label.
            boolean fits = lines.size() >= rules.height() && (spare == 0 || spare == 1);
            boolean namesCell = CELL_NAME.matcher(line.text()).find();
            if (isComment(line, rules) || row.isEmpty()) {
                continue;
            }
            if (new Cursor(line).takeNone() || (new Cells(rules).occurIn(line) && (namesCell || !fits))) {
                lead--;
            } else if (fits || (!namesCell && (spare == 0 || !row.isProse()))) {
                lead++;
            }
        }
        return lead > 0;
    }

    /** Empty where nothing is drawn. */
    String signAt(Cell cell) {
        return rows.get(cell.row()).cells().get(cell.column());
    }

    Line lineOf(Cell cell) {
        return rows.get(cell.row()).line();
    }

    /** A line that starts with # is a row if it could be one, and a comment if it has words or is only a ruler. */
    private static boolean isComment(Line line, RuleSet rules) {
        String text = Words.trimmed(line.text());
        if (!text.startsWith("#") || text.length() > LONGEST_ROW) {
            return text.startsWith("#");
        }
        Row row = Row.of(line, rules.width());
        boolean fits = row.cells().size() == rules.width();
        if (text.matches("#++ [^ \t;,|]{2}.*")) {
            return !fits || !row.words().stream().allMatch(Row::isSign);
        }
        return row.hasWord() ? !fits || text.contains(" ") : !fits && !row.isSeparated() && text.matches("[# ]++");
    }

    /** A ruled line is frame, unless it is a row of one sign that the other rows use too. */
    private List<Row> rowsOf(List<Line> lines) {
        List<Row> all = new ArrayList<>();
        int characters = 0;
        for (Line line : lines) {
            if (!isComment(line, rules)) {
                characters += line.text().length();
                if (all.size() >= MOST_ROWS || characters > MOST_CHARACTERS) {
                    throw line.fault(
                            OUT_OF_RANGE, "drawing.too-large", "the drawing is larger than any board; give one fleet");
                }
                all.addAll(Row.allOf(line, width));
            }
        }
        Predicate<Row> ruled =
                row -> row.isRuled() && !(row.isEmpty() && row.cells().size() == width);
        Set<String> signs = all.stream()
                .filter(row -> !ruled.test(row) && row.cells().size() == width && !row.isProse())
                .flatMap(row -> row.cells().stream())
                .collect(Collectors.toSet());
        all.removeIf(ruled.and(row -> row.cells().size() != width || !signs.containsAll(row.cells())));
        return all;
    }

    /** With rows to spare, whatever is no row is a title. A spreadsheet may lack rows, so there only prose is. */
    private boolean isTitle(Row row, List<Row> rest) {
        boolean noRow = row.isSeparated() ? !row.hasOnlySigns() : row.cells().size() != width || row.hasWord();
        return TitleDetector.isProse(row.line())
                && (filled(rest).size() >= rules.height()
                        ? noRow
                        : row.isProse() && noRow && rest.stream().anyMatch(Row::isSeparated));
    }

    /** With rows to spare any letters may head the columns, since only their order counts. */
    private boolean isHeader(Row row, List<Row> rest) {
        List<String> labels = row.words().size() == 1 || row.isSeparated() ? row.filled() : row.words();
        List<String> letters = labels(width).get(2);
        boolean spare = rest.size() >= rules.height();
        if (spare && labels.size() == width && labels.containsAll(letters) && !labels.equals(letters)) {
            throw row.line()
                    .fault(
                            MALFORMED,
                            "drawing.column-order",
                            "the columns are out of order; put them as on the board, from {first}",
                            letters.get(0));
        }
        // Without a row to spare, it could be ships side by side that each have a letter.
        boolean noShips = rest.stream()
                .allMatch(
                        below -> below.filled().stream().skip(1).noneMatch(sign -> sign.matches("[\\p{L}2-9&&[^XХ]]")));
        boolean inOrder = labels(Math.max(width, labels.size())).stream()
                .anyMatch(all -> labels.size() >= Math.min(width, 3)
                        && String.join("", all).startsWith(String.join("", labels)));
        boolean anyLetters = labels.size() >= width
                && new HashSet<>(labels).size() == labels.size()
                && labels.stream().allMatch(label -> label.matches("\\p{L}{1,2}"));
        return spare
                ? inOrder || anyLetters
                : inOrder && width > 1 && noShips && labels.get(0).matches("\\p{L}");
    }

    /** The ways to label a side: numbers from 1, numbers from 0, the board's own headings, Latin letters. */
    private List<List<String>> labels(int count) {
        return Stream.<IntFunction<String>>of(
                        index -> String.valueOf(index + 1),
                        String::valueOf,
                        rules.letters()::label,
                        rules.letters()::rowLabel,
                        Letters.LATIN::label)
                .map(label -> IntStream.range(0, count).mapToObj(label).collect(Collectors.toList()))
                .collect(Collectors.toList());
    }

    /** A first column that counts could be decks, so something else must show that it is labels. */
    private boolean dropRowLabels(boolean headerIsIndented) {
        List<Row> filled = filled(rows);
        boolean whole = filled.stream()
                .allMatch(row -> row.cells().size() == width && row.filled().size() == width);
        boolean tooWide = filled.stream().anyMatch(row -> row.cells().size() > width);
        for (List<String> labels : labels(filled.size())) {
            List<Row> bare = IntStream.range(0, filled.size())
                    .boxed()
                    .flatMap(at -> filled.get(at).without(labels.get(at), width).stream())
                    .collect(Collectors.toList());
            boolean likely = headerIsIndented || labels.contains(whole ? "3" : "2");
            if (bare.size() == filled.size() && (tooWide || (likely && bare.size() == rules.height()))) {
                rows.clear();
                return rows.addAll(bare);
            }
        }
        return false;
    }

    /** Adds or drops empty rows to reach the board's height, where there is only one way to do so. */
    private void fitEmptyRows(boolean sparse, boolean underTitle) {
        Row last = rows.get(rows.size() - 1);
        boolean tooMany = rows.size() > rules.height();
        boolean gapOnTop = underTitle && rows.get(0).isEmpty();
        boolean blankLines = last.line().number() - rows.get(0).line().number() >= rows.size();
        if (!sparse) {
            rows.removeIf(Row::isEmpty);
            return;
        }
        if (gapOnTop ? !tooMany || last.isEmpty() : blankLines && !tooMany) {
            throw last.line()
                    .fault(
                            AMBIGUOUS,
                            "drawing.empty-lines",
                            "the empty lines leave open which row is which; number the rows, or draw the water with .");
        }
        while (rows.size() > rules.height()
                && rows.get(gapOnTop ? 0 : rows.size() - 1).isEmpty()) {
            rows.remove(gapOnTop ? 0 : rows.size() - 1);
        }
        rows.addAll(
                Collections.nCopies(Math.max(rules.height() - rows.size(), 0), new Row(last.line(), List.of(), true)));
    }

    /** The row with exactly one cell for each column. */
    private Row fitted(Row row, int indent, boolean sparse) {
        row.filled().stream().filter(cell -> !Row.isSign(cell)).findFirst().ifPresent(cell -> {
            throw row.line()
                    .fault(
                            MALFORMED,
                            "drawing.sign",
                            "\"{sign}\" means nothing in a drawing; a cell is one character or a number",
                            cell);
        });
        List<String> cells = new ArrayList<>(row.filled().size() == width && !sparse ? row.filled() : row.cells());
        cells.subList(0, (int)
                        cells.stream().limit(indent).filter(String::isEmpty).count())
                .clear();
        while (cells.size() > width && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        while ((sparse || width == 1) && (row.isSeparated() || row.cells().size() == 1) && cells.size() < width) {
            cells.add("");
        }
        if (cells.size() != width) {
            throw row.line()
                    .fault(
                            MALFORMED,
                            "drawing.cells",
                            "this row has {cells} cell{cells:s}; {board}, and every row has its label, in order, or none has",
                            cells.size(),
                            wanted());
        }
        return new Row(row.line(), cells, false);
    }

    private static List<Row> filled(List<Row> rows) {
        return rows.stream().filter(row -> !row.isEmpty()).collect(Collectors.toList());
    }

    private Message wanted() {
        return Message.of(
                "drawing.board", "the board has {rows} row{rows:s} of {cells} cell{cells:s}", rules.height(), width);
    }
}
