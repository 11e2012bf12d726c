package io.github.battleship4j.notation.puzzles;

import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.rules.RulesWriter;
import io.github.battleship4j.notation.text.Format;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Words;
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
        return Format.whole(lines(puzzle));
    }

    /** Without the format and the end. */
    public static String lines(Puzzle puzzle) {
        List<String> classic = linesOf(RuleSet.classic());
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
        return List.of(RulesWriter.lines(rules).trim().split("\n", -1));
    }

    private static String tallies(List<OptionalInt> tallies) {
        return tallies.stream()
                .map(tally -> tally.isPresent() ? String.valueOf(tally.getAsInt()) : "?")
                .collect(Collectors.joining(" "));
    }
}
