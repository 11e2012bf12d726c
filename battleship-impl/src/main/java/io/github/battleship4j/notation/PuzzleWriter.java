package io.github.battleship4j.notation;

import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Writes a puzzle with its board and ships, and with the other rules only where they are not the classic ones. */
public final class PuzzleWriter {
    private static final List<String> ALWAYS = List.of("board", "ships", "add-ships");
    private static final List<String> IF_CHANGED =
            List.of("letters", "lettered", "islands", "touching", "ships-lie", "edge");

    private PuzzleWriter() {}

    public static String write(Puzzle puzzle) {
        // A rule of the later format, so that every key is spelled out.
        List<String> classic = linesOf(RuleSet.classic().withNearMiss(NearMiss.TOLD));
        StringBuilder text = new StringBuilder();
        for (String line : linesOf(puzzle.rules())) {
            String key = line.substring(0, line.indexOf(':'));
            if (ALWAYS.contains(key) || (IF_CHANGED.contains(key) && !classic.contains(line))) {
                text.append(line).append('\n');
            }
        }
        text.append(Key.ROWS.line(tallies(puzzle.rows()))).append(Key.COLUMNS.line(tallies(puzzle.columns())));
        String givens = puzzle.givens().entrySet().stream()
                .map(given -> puzzle.rules().letters().format(given.getKey()) + " " + Words.of(given.getValue()))
                .collect(Collectors.joining(", "));
        return text + (puzzle.givens().isEmpty() ? "" : Key.GIVEN.line(givens));
    }

    private static List<String> linesOf(RuleSet rules) {
        return List.of(RulesWriter.write(rules).trim().split("\n", -1));
    }

    private static String tallies(List<OptionalInt> tallies) {
        return tallies.stream()
                .map(tally -> tally.isPresent() ? String.valueOf(tally.getAsInt()) : "?")
                .collect(Collectors.joining(" "));
    }
}
