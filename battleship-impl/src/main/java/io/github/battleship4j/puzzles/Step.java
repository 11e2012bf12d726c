package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.internal.Implemented;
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
        implements Implemented.OfPuzzleStep {

    boolean isContradiction() {
        return decks.isEmpty() && water.isEmpty();
    }

    @Override
    public String message() {
        return translatable().text();
    }

    @Override
    public Message translatable() {
        return switch (kind) {
            case LINE_FULL ->
                number("count") == 0
                        ? Message.of("step.line-empty", "{line} has no decks, so all of it is water.", line())
                        : Message.of(
                                "step.line-full",
                                "{line} has its {count:words} deck{count:s}, so the rest is water.",
                                line(),
                                number("count"));
            case LINE_NEEDS_ALL ->
                Message.of(
                        "step.line-needs-all",
                        "{line} needs {count:words} more deck{count:s}, and has just {count:words} cell{count:s} left.",
                        line(),
                        number("count"));
            case NO_TOUCHING ->
                Message.of(
                        "step.no-touching", "Ships do not touch, so there is water beside the ship on {cell}.", cell());
            case SHIP_GOES_ON -> Message.of("step.ship-goes-on", "The ship on {cell} can go on only one way.", cell());
            case SHIP_THAT_FITS ->
                Message.of(
                        "step.ship-that-fits",
                        "Of the ships that are left, all that the tallies allow on {cell} agree on this.",
                        cell());
            case ONLY_PLACE ->
                number("count") == 1
                        ? Message.of(
                                "step.only-place",
                                "This is the only place left for the last {size}-decker.",
                                number("size"))
                        : Message.of(
                                "step.only-places",
                                "These are the only places left for the last {count:words} {size}-deckers.",
                                number("count"),
                                number("size"));
            case ALL_PLACES ->
                Message.of(
                        "step.all-places",
                        "The last {size}-decker has {count:words} place{count:s} left, and all agree on this.",
                        number("size"),
                        number("count"));
            case NO_SHIP_FITS -> Message.of("step.no-ship-fits", "None of the ships that are left fits here.");
            case SUPPOSE_DECK ->
                Message.of(
                        "step.suppose-deck",
                        "Suppose that {cell} is a deck. That ends in a contradiction, so it is water.",
                        cell());
            case SUPPOSE_WATER ->
                Message.of(
                        "step.suppose-water",
                        "Suppose that {cell} is water. That ends in a contradiction, so it is a deck.",
                        cell());
            case SEARCH ->
                Message.of(
                        "step.search",
                        "No short reasoning helps here. Trying every fleet shows what is on {cell}.",
                        cell());
            case LINE_FAILS ->
                Message.of(
                        "step.line-fails",
                        "{line} can no longer have exactly {count:words} deck{count:s}.",
                        line(),
                        number("count"));
            case DECK_FAILS -> Message.of("step.deck-fails", "No ship fits on {cell}.", cell());
            case SHIP_FAILS ->
                Message.of(
                        "step.ship-fails",
                        "There is no room left for {count:words} more {size}-decker{count:s}.",
                        number("count"),
                        number("size"));
        };
    }

    private int number(String name) {
        return (Integer) Objects.requireNonNull(arguments.get(name));
    }

    private Message line() {
        return arguments.containsKey("row")
                ? Message.of("step.row", "Row {label}", letters.rowLabel(number("row")))
                : Message.of("step.column", "Column {label}", letters.label(number("column")));
    }

    private String cell() {
        return letters.format((Cell) Objects.requireNonNull(arguments.get("cell")));
    }

    @Override
    public String toString() {
        return kind + ": " + message();
    }
}
