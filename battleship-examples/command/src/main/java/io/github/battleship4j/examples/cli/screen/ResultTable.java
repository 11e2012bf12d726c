package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/**
 * Rows of figures, each by the headings of its columns. The first column holds names.
 *
 * @param rows they need not all have the same columns
 */
public record ResultTable(List<Map<String, String>> rows) {
    public List<String> aligned() {
        List<List<String>> cells = cells("-");
        int[] widths = new int[cells.get(0).size()];
        cells.forEach(row -> Arrays.setAll(widths, at -> Math.max(widths[at], Columns.width(row.get(at)))));
        return cells.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(at -> at == 0
                                ? Columns.pad(row.get(at), widths[at])
                                : Columns.padLeft(row.get(at), widths[at]))
                        .collect(Collectors.joining("  ")))
                .toList();
    }

    public List<String> csv() {
        return cells("").stream()
                .map(row -> CSVFormat.RFC4180.format(
                        row.stream().map(ResultTable::asText).toArray()))
                .toList();
    }

    /** A spreadsheet would run =1+1 as a formula, in quotes too, and in many countries it begins a cell after each semicolon. */
    private static String asText(String field) {
        return field.matches("-?[0-9.]+") ? field : field.replaceAll("(^|;)(?=[\\h\"]*[-+=@])", "$1'");
    }

    /** {@return the headings, and then the rows} */
    public List<List<String>> cells(String blank) {
        List<String> headings =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        List<List<String>> cells = new ArrayList<>(List.of(headings));
        for (Map<String, String> row : rows) {
            cells.add(headings.stream()
                    .map(heading -> row.getOrDefault(heading, ""))
                    .map(text -> text.isEmpty() ? blank : Terminal.printable(text))
                    .toList());
        }
        return cells;
    }
}
