package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A step of the explanation, which is put into words only when someone asks. */
record Step(
        Kind kind,
        Puzzle.Grade grade,
        List<Cell> decks,
        List<Cell> water,
        Map<String, Object> arguments,
        List<PuzzleStep> consequences,
        Letters letters)
        implements PuzzleStep {
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    boolean isContradiction() {
        return decks.isEmpty() && water.isEmpty();
    }

    @Override
    public String message() {
        return switch (kind) {
            case ROW_FULL, COLUMN_FULL ->
                number("count") == 0
                        ? line() + " has no decks, so all of it is water."
                        : line() + " has its " + counted("deck") + ", so the rest is water.";
            case ROW_NEEDS_ALL, COLUMN_NEEDS_ALL ->
                line() + " needs " + counted("more deck") + ", and has just " + counted("cell") + " left.";
            case NO_TOUCHING -> "Ships do not touch, so there is water beside the ship on " + cell() + ".";
            case SHIP_GOES_ON -> "The ship on " + cell() + " can go on only one way.";
            case SHIP_THAT_FITS ->
                "Of the ships that are left, all that the tallies allow on " + cell() + " agree on this.";
            case ONLY_PLACE ->
                number("count") == 1
                        ? "This is the only place left for the last " + ship() + "."
                        : "These are the only places left for the last " + counted(ship()) + ".";
            case ALL_PLACES -> "The last " + ship() + " has " + counted("place") + " left, and all agree on this.";
            case NO_SHIP_FITS -> "None of the ships that are left fits here.";
            case SUPPOSE_DECK -> "Suppose that " + cell() + " is a deck. That ends in a contradiction, so it is water.";
            case SUPPOSE_WATER ->
                "Suppose that " + cell() + " is water. That ends in a contradiction, so it is a deck.";
            case SEARCH -> "No short reasoning helps here. Trying every fleet shows what is on " + cell() + ".";
            case ROW_FAILS, COLUMN_FAILS -> line() + " can no longer have exactly " + counted("deck") + ".";
            case DECK_FAILS -> "No ship fits on " + cell() + ".";
            case SHIP_FAILS -> "There is no room left for " + counted("more " + ship()) + ".";
        };
    }

    private int number(String name) {
        return (Integer) Objects.requireNonNull(arguments.get(name));
    }

    private String counted(String noun) {
        int count = number("count");
        return (count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count)) + " " + noun
                + (count == 1 ? "" : "s");
    }

    private String line() {
        return arguments.containsKey("row")
                ? "Row " + letters.rowLabel(number("row"))
                : "Column " + letters.label(number("column"));
    }

    private String cell() {
        return letters.format((Cell) Objects.requireNonNull(arguments.get("cell")));
    }

    private String ship() {
        return number("size") + "-decker";
    }

    @Override
    public String toString() {
        return kind + ": " + message();
    }
}
