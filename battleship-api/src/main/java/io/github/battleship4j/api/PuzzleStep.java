package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;

/** One step towards a puzzle's solution, as a person would take it. */
public sealed interface PuzzleStep permits Implemented.OfPuzzleStep {
    /** The reasons. A line is a row or a column. */
    enum Kind {
        /** A line has all its decks, so the rest is water. */
        LINE_FULL,
        /** A line needs as many more decks as it has cells left. */
        LINE_NEEDS_ALL,
        /** However the ship on one cell lies, it would touch another in these cells. */
        NO_TOUCHING,
        /** However the ship on one cell lies, it covers these cells. */
        SHIP_GOES_ON,
        /** Of the ships that are left and that the tallies allow, all that fit on one cell agree on these cells. */
        SHIP_THAT_FITS,
        /** The ships of one size that are left have only so many places. */
        ONLY_PLACE,
        /** The last ship of its size has a few places, which agree on these cells. */
        ALL_PLACES,
        /** None of the ships that are left can cover these cells. */
        NO_SHIP_FITS,
        /** With a deck on one cell, the {@link #consequences} end in a contradiction. */
        SUPPOSE_DECK,
        /** With water on one cell, the {@link #consequences} end in a contradiction. */
        SUPPOSE_WATER,
        /** No reasoning helps, and only a search shows what is on one cell. */
        SEARCH,
        /** A contradiction: a line cannot have the decks of its tally. */
        LINE_FAILS,
        /** A contradiction: no ship fits on a deck. */
        DECK_FAILS,
        /** A contradiction: the ships of one size that are left have too few places. */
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

    /** {@return the steps that follow from a supposition, of which the last is a contradiction; otherwise none} */
    List<PuzzleStep> consequences();

    /** {@return the reason as an English sentence, in the puzzle's letters; the wording may change} */
    String message();

    /** {@return the same sentence as a key and arguments} They name the line, the cell or the ships that it is about. */
    Message translatable();
}
