package io.github.battleship4j.examples.cli.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws a tally as rows of bars, few enough for one screen. */
final class Histogram {
    private static final int MOST_ROWS = 20;
    private static final int LONGEST_BAR = 50;

    private Histogram() {}

    static List<String> lines(Tally tally, String unit) {
        int step = (tally.most() - tally.least()) / MOST_ROWS + 1;
        Map<String, Integer> rows = new LinkedHashMap<>();
        for (int from = tally.least(); from <= tally.most(); from += step) {
            int to = Math.min(from + step - 1, tally.most());
            rows.put(from == to ? String.valueOf(from) : from + "-" + to, tally.countBetween(from, to));
        }
        long highest = Collections.max(rows.values());
        List<String> lines = new ArrayList<>(List.of(line(unit, "games", 0)));
        // Rounded up, so that a rare result still shows.
        rows.forEach((range, games) ->
                lines.add(line(range, games.toString(), (int) ((games * (long) LONGEST_BAR + highest - 1) / highest))));
        return lines;
    }

    private static String line(String range, String games, int bar) {
        return String.format(Locale.ROOT, "%11s %8s  %s", range, games, "#".repeat(bar))
                .stripTrailing();
    }
}
