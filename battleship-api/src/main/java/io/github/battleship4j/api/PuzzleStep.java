package io.github.battleship4j.api;

import java.util.List;
import java.util.Map;

/** One step towards a puzzle's solution, as a person would take it. Only the library implements this interface. */
public interface PuzzleStep {
    /** The reasons, each with the {@linkplain #arguments arguments} that it has. */
    enum Kind {
        /** The {@code row} has its {@code count} decks, so the rest is water. */
        ROW_FULL,
        /** The same for a {@code column}. */
        COLUMN_FULL,
        /** The {@code row} needs {@code count} more decks, and has just so many cells left. */
        ROW_NEEDS_ALL,
        /** The same for a {@code column}. */
        COLUMN_NEEDS_ALL,
        /** However the ship on the {@code cell} lies, it would touch another in these cells. */
        NO_TOUCHING,
        /** However the ship on the {@code cell} lies, it covers these cells. */
        SHIP_GOES_ON,
        /** Of the ships that are left and that the tallies allow, all that fit on the {@code cell} agree on these cells. */
        SHIP_THAT_FITS,
        /** The {@code count} ships of {@code size} decks that are left have only so many places. */
        ONLY_PLACE,
        /** The last ship of {@code size} decks has {@code count} places, which agree on these cells. */
        ALL_PLACES,
        /** None of the ships that are left can cover these cells. */
        NO_SHIP_FITS,
        /** With a deck on the {@code cell}, the {@link #consequences} end in a contradiction. */
        SUPPOSE_DECK,
        /** With water on the {@code cell}, the {@link #consequences} end in a contradiction. */
        SUPPOSE_WATER,
        /** No reasoning helps, and only a search shows what is on the {@code cell}. */
        SEARCH,
        /** A contradiction: the {@code row} cannot have its {@code count} decks. */
        ROW_FAILS,
        /** The same for a {@code column}. */
        COLUMN_FAILS,
        /** A contradiction: no ship fits on the deck in the {@code cell}. */
        DECK_FAILS,
        /** A contradiction: the {@code count} ships of {@code size} decks that are left have too few places. */
        SHIP_FAILS
    }

    /** {@return the kind of reason} */
    Kind kind();

    /** {@return how hard the step is} */
    Puzzle.Grade grade();

    /** {@return the cells that it finds to be decks, in reading order} */
    List<Cell> decks();

    /** {@return the cells that it finds to be water, in reading order} */
    List<Cell> water();

    /**
     * {@return what the reason is about, by the names that its kind gives} A {@code cell} is a {@link Cell}. The others are
     * {@link Integer}s, of which {@code row} and {@code column} count from 0.
     */
    Map<String, Object> arguments();

    /** {@return the steps that follow from a supposition, of which the last is a contradiction; otherwise none} */
    List<PuzzleStep> consequences();

    /** {@return the reason as an English sentence, in the puzzle's letters; the wording may change} */
    String message();
}
