package io.github.battleship4j.notation;

import io.github.battleship4j.api.Lettered;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells the rows of a drawn fleet from what stands round them: comments, borders, titles and column letters. */
final class RowFinder {
    /** Far above the widest grid with all its padding. */
    private static final int LONGEST_ROW = 4096;

    private static final int MOST_ROWS = 8 * Limits.BOARD_SIDE;
    private static final int MOST_CHARACTERS = 16 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;
    private static final Pattern BORDER = Pattern.compile("[ \t|]*+[-+=_─-╿][-+=_─-╿ \t|]*+");
    private static final Pattern NUMBER = Pattern.compile("^[ \t;,|\"]*+[0-9]{1,3}[:)]?[\t;,]?");
    private static final Pattern NUMBERS_ACROSS = Pattern.compile("[ \t;,|]*+1[ \t;,|]*+2[ \t;,|]*+3[0-9 \t;,|]*+");
    private static final Pattern ROW_LABEL = Pattern.compile("[ \t|\"]*+(\\p{L}++)\"?+(?=[ \t;,|:)])");
    private static final Pattern UNEVEN_SPACING = Pattern.compile("[ \t]*+#++ [^ \t;,|]{2}");
    private static final Pattern GAP = Pattern.compile("[ \t;,|\"]++");

    /**
     * The rows of a drawing, empty ones included.
     *
     * @param above the title or the column letters just above them
     * @param header those column letters
     */
    record Found(List<Row> rows, Optional<Row> above, Optional<Row> header) {}

    private final RuleSet rules;

    RowFinder(RuleSet rules) {
        this.rules = rules;
    }

    /** Whether more of the lines look like rows of a grid than like lists of ships. */
    boolean isDrawing(List<Line> lines) {
        Cells cells = new Cells(rules);
        int lists = 0;
        int rows = 0;
        int rulers = 0;
        int characters = 0;
        for (int at = 0; at < lines.size() && characters <= MOST_CHARACTERS; at++) {
            Line line = lines.get(at);
            if (!line.saysNothing() && cells.occurIn(line)) {
                lists++;
            } else if (line.text().trim().matches("#++")) {
                rulers += line.text().trim().length() == rules.width() ? 1 : 0;
            } else if (line.text().length() <= LONGEST_ROW && !isComment(line) && looksLikeRow(line)) {
                rows++;
                characters += line.text().length();
            }
        }
        return rows > lists || (lists == 0 && rulers == rules.height());
    }

    private boolean looksLikeRow(Line line) {
        Row whole = Row.of(line);
        // One spoilt cell, or a column of notes, should get a message about the drawing.
        if (whole.isFromSheet()
                && whole.filled().stream().filter(cell -> cell.length() == 1).count() > 2) {
            return true;
        }
        Row row = whole.hasDigitOutOfPlace()
                ? Row.of(new Line(0, NUMBER.matcher(line.text()).replaceFirst("")))
                : whole;
        if (row.hasStrangeSign() || row.hasDigitOutOfPlace() || row.isEmpty() || new Cursor(line).takeNone()) {
            return false;
        }
        int cells = row.cells().size();
        boolean sheetOfLetters =
                row.isFromSheet() && cells > 2 && row.filled().stream().allMatch(cell -> cell.length() == 1);
        boolean signs = cells > 1 && row.has(Row::isSign) && !isProse(row);
        return cells == rules.width() || sheetOfLetters || signs;
    }

    /** A row with a slip in it is still mostly signs. */
    private static boolean isProse(Row row) {
        return row.hasWord() && row.count(Character::isLetter) >= row.count(Row::isSign);
    }

    /** A line that starts with # is a row if it could be one, and a comment if it has words or is only a ruler. */
    private boolean isComment(Line line) {
        if (!line.text().trim().startsWith("#")) {
            return false;
        }
        if (line.text().length() > LONGEST_ROW
                || UNEVEN_SPACING.matcher(line.text()).lookingAt()) {
            return true;
        }
        Row row = Row.of(line);
        boolean fits = row.cells().size() == rules.width() && !row.hasStrangeSign();
        if (row.hasWord()) {
            return !fits || GAP.matcher(Words.trimmed(line.text())).find();
        }
        return !fits && !row.hasWater() && !row.hasDelimiter();
    }

    /** Where the rows are lettered, drops the numbers above a drawing and numbers its rows instead of their letters. */
    List<Line> withNumberedRows(List<Line> lines) {
        if (rules.lettered() == Lettered.COLUMNS) {
            return lines;
        }
        List<Line> numbered = new ArrayList<>();
        int row = 0;
        for (Line line : lines) {
            Matcher label = ROW_LABEL.matcher(line.text());
            if (row < rules.height()
                    && label.lookingAt()
                    && label.group(1).equalsIgnoreCase(rules.letters().rowLabel(row))) {
                numbered.add(new Line(line.number(), ++row + line.text().substring(label.end())));
            } else if (!NUMBERS_ACROSS.matcher(line.text()).matches()) {
                numbered.add(line);
            }
        }
        return row == rules.height()
                ? numbered
                : lines.stream()
                        .filter(line -> !NUMBERS_ACROSS.matcher(line.text()).matches())
                        .collect(Collectors.toList());
    }

    Found find(List<Line> lines) {
        List<Row> body = new ArrayList<>();
        int characters = 0;
        for (Line line : lines) {
            if (!isComment(line) && !BORDER.matcher(line.text()).matches()) {
                characters += line.text().length();
                if (line.text().length() > LONGEST_ROW || body.size() == MOST_ROWS || characters > MOST_CHARACTERS) {
                    throw line.fault("the drawing is larger than any board; give one fleet");
                }
                body.add(Row.of(line));
            }
        }
        Found found = new Found(body, Optional.empty(), Optional.empty());
        for (int at = 0; at < body.size(); at++) {
            Row row = body.get(at);
            List<Row> rest = body.subList(at + 1, body.size());
            if (NUMBERS_ACROSS.matcher(row.line().text()).matches()) {
                throw row.line()
                        .fault("letters run across and numbers down; turn the drawing, or leave its labels out");
            }
            if ((found.header().isEmpty() && isTitle(row, rest)) || isHeader(row, rest)) {
                found = new Found(rest, Optional.of(row), Optional.of(row).filter(top -> isHeader(top, rest)));
            } else if (!row.isEmpty()) {
                break;
            }
        }
        return found;
    }

    private boolean isTitle(Row row, List<Row> rest) {
        boolean numberedRow = Row.numbered(row.line(), 1)
                .filter(first -> first.cells().size() == rules.width())
                .isPresent();
        boolean letteredRow = !row.isFromSheet() && looksLikeRow(row.line()) && rest.size() < rules.height();
        boolean spare = rest.stream()
                        .filter(below -> !below.isEmpty())
                        .limit(rules.height())
                        .count()
                == rules.height();
        boolean prose = isProse(row) || (spare && row.hasStrangeSign());
        return TitleDetector.isProse(row.line()) && prose && !rest.isEmpty() && !numberedRow && !letteredRow;
    }

    /** Any letters may head the columns, since only their order counts; but the agreed ones must be in order. */
    private boolean isHeader(Row row, List<Row> rest) {
        if (rules.lettered() == Lettered.ROWS
                && rest.size() >= rules.height()
                && row.filled()
                        .equals(IntStream.range(0, rules.width())
                                .mapToObj(rules.letters()::rowLabel)
                                .collect(Collectors.toList()))) {
            throw row.line()
                    .fault(
                            "under these rules numbers run across and letters down; turn the drawing, or leave its labels out");
        }
        List<String> spaced = List.of(
                GAP.split(Words.trimmed(row.line().text().replace('|', ' ').replace('"', ' '))));
        List<String> labels = new ArrayList<>(spaced.size() == 1 ? row.filled() : spaced);
        labels.replaceAll(label -> label.toUpperCase(Locale.ROOT));
        List<String> agreed = IntStream.range(0, rules.width())
                .mapToObj(rules.letters()::label)
                .collect(Collectors.toList());
        // It could also be a row of ships side by side, each with its own letter.
        boolean likelyLabels = rules.width() > 2 || (rules.width() == 2 && labels.equals(agreed));
        boolean spare =
                rest.size() >= rules.height() || (likelyLabels && rest.stream().noneMatch(Row::hasShipLetter));
        if (!spare || labels.isEmpty() || new HashSet<>(labels).size() < labels.size()) {
            return false;
        }
        if (labels.size() == agreed.size()
                && labels.containsAll(agreed)
                && !labels.equals(agreed)
                && rest.size() >= rules.height()) {
            throw row.line().fault("the columns are out of order; put them as on the board, from " + agreed.get(0));
        }
        boolean cutShort = labels.size() > 2 && Collections.indexOfSubList(agreed, labels) == 0;
        int longest = agreed.get(agreed.size() - 1).length() + 1;
        return (labels.size() >= rules.width() || cutShort)
                && labels.stream()
                        .allMatch(label ->
                                label.length() <= longest && label.chars().allMatch(Character::isLetter));
    }
}
