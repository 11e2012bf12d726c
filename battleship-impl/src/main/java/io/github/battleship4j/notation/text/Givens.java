package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import java.util.Map;

/** Collects a puzzle's givens, from text and from plain data. */
public final class Givens {
    private Givens() {}

    /** A cell may be given again, but only as the same part. The fault has no place, which is for the caller to add. */
    public static Map<Cell, Puzzle.Part> add(
            Map<Cell, Puzzle.Part> givens, Cell cell, Puzzle.Part part, RuleSet rules) {
        Puzzle.Part earlier = givens.put(cell, part);
        if (earlier != null && earlier != part) {
            throw Line.NONE.fault(
                    REPEATED,
                    "puzzle.given-twice",
                    "{cell} is given as {part} and as {other}; keep one of the two",
                    rules.letters().format(cell),
                    Words.of(earlier),
                    Words.of(part));
        }
        return givens;
    }
}
