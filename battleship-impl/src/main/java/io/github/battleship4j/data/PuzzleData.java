package io.github.battleship4j.data;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Givens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A puzzle as plain data. */
public final class PuzzleData {
    private static final String WITHHELD = "?";

    private PuzzleData() {}

    public static Map<String, Object> write(Puzzle puzzle) {
        Fields givens = new Fields();
        puzzle.givens()
                .forEach((cell, part) -> givens.put(puzzle.rules().letters().format(cell), part));
        return new Fields()
                .put("rules", RulesData.write(puzzle.rules()))
                .list("rows", puzzle.rows(), PuzzleData::write)
                .list("columns", puzzle.columns(), PuzzleData::write)
                .put("givens", givens.toMap())
                .toMap();
    }

    private static Object write(OptionalInt tally) {
        return tally.isPresent() ? tally.getAsInt() : WITHHELD;
    }

    public static Puzzle read(Node node) {
        node.withKeys("rules", "rows", "columns", "givens");
        RuleSet rules = RulesData.read(node.get("rules"), new KnownRules(List.of()));
        List<OptionalInt> rows = node.get("rows").items(Limits.PUZZLE_SIDE, PuzzleData::tally);
        List<OptionalInt> columns = node.get("columns").items(Limits.PUZZLE_SIDE, PuzzleData::tally);
        Map<Cell, Puzzle.Part> givens =
                node.optional("givens").map(given -> parts(given, rules)).orElse(Map.of());
        return node.blame(() -> Puzzle.of(rules, rows, columns).withGivens(givens));
    }

    private static OptionalInt tally(Node node) {
        return WITHHELD.equals(node.value()) ? OptionalInt.empty() : OptionalInt.of(node.number(0, Limits.PUZZLE_SIDE));
    }

    private static Map<Cell, Puzzle.Part> parts(Node node, RuleSet rules) {
        Map<Cell, Puzzle.Part> parts = new HashMap<>();
        node.entries(Limits.PUZZLE_SIDE * Limits.PUZZLE_SIDE).forEach((name, word) -> {
            Cell cell = word.blame(() -> rules.parseCell(name));
            Puzzle.Part part = word.choice(Puzzle.Part.values());
            word.blame(() -> Givens.add(parts, cell, part, rules));
        });
        return parts;
    }
}
