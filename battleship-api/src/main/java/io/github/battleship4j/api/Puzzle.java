package io.github.battleship4j.api;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.immutables.value.Value;

/**
 * Battleship for one, also called Solitaire or Bimaru: the decks in each row and column are counted, and a few cells are
 * given. {@code io.github.battleship4j.Puzzles} reads, solves, makes and explains it. How many fleets fit is a search, so a
 * puzzle with none or with several is still a puzzle.
 */
@Value.Immutable
@ValueStyle
public abstract class Puzzle {
    /** What is given in a cell, or what a player has marked there. */
    public enum Part {
        /** No ship. */
        WATER,
        /** Any deck. */
        SHIP,
        /** A single-decker. */
        SINGLE,
        /** A deck that is no end. */
        MIDDLE,
        /** An end from which the ship goes on to the right only. */
        LEFT,
        /** An end from which the ship goes on to the left only. */
        RIGHT,
        /** An end from which the ship goes on downwards only. */
        TOP,
        /** An end from which the ship goes on upwards only. */
        BOTTOM;

        /**
         * {@return what a cell is of a ship; {@link #WATER} if the ship does not cover it, and never {@link #SHIP}}
         *
         * @param ship any ship
         * @param cell any cell
         */
        public static Part of(Ship ship, Cell cell) {
            Part part = ship.size() == 1 ? SINGLE : MIDDLE;
            int neighbours = 0;
            for (Cell deck : ship.cells()) {
                int across = deck.column() - cell.column();
                int down = deck.row() - cell.row();
                if (Math.abs(across) + Math.abs(down) == 1) {
                    neighbours++;
                    part = down == 0 ? (across > 0 ? LEFT : RIGHT) : (down > 0 ? TOP : BOTTOM);
                }
            }
            return !ship.cells().contains(cell) ? WATER : neighbours > 1 ? MIDDLE : part;
        }
    }

    /** The hardest kind of step that a puzzle needs. */
    public enum Grade {
        /** The tallies, and that ships do not touch. */
        EASY,
        /** Also which ships are left, and where they still fit. */
        MEDIUM,
        /** Also a supposition that fails within a few steps. */
        HARD,
        /** A longer supposition, or a search. The library makes no such puzzle. */
        EXPERT
    }

    Puzzle() {}

    /**
     * {@return a puzzle without givens}
     *
     * @param rules of which only those count that say where the first player's ships may lie and what cells are called; at
     *     most {@link Limits#PUZZLE_SIDE} rows and columns, and no mines
     * @param rows the decks in each row, downwards; empty where that is withheld
     * @param columns the decks in each column, from the left
     * @throws RuleViolationException if the tallies do not suit the board or the fleet
     */
    public static Puzzle of(RuleSet rules, List<OptionalInt> rows, List<OptionalInt> columns) {
        return ImmutablePuzzle.create(PuzzleCheck.essenceOf(rules), List.copyOf(rows), List.copyOf(columns), Map.of());
    }

    /** {@return the board, the ships without vital cells, and where they may lie; the rules of play are the classic ones} */
    public abstract RuleSet rules();

    /** {@return the decks in each row, downwards} */
    public abstract List<OptionalInt> rows();

    /** {@return the decks in each column, from the left} */
    public abstract List<OptionalInt> columns();

    /** {@return the given cells, in reading order} */
    public abstract Map<Cell, Part> givens();

    /**
     * {@return this puzzle with other givens}
     *
     * @param givens all of them; the present ones are dropped
     * @throws RuleViolationException if one is off the board, or they plainly contradict each other
     */
    public final Puzzle withGivens(Map<Cell, Part> givens) {
        return ImmutablePuzzle.copyOf(this)
                .replaceGivens(Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(givens))));
    }

    @Value.Check
    void refuseContradictions() {
        List<Violation> violations = PuzzleCheck.violationsOf(this);
        if (!violations.isEmpty()) {
            throw new RuleViolationException(violations);
        }
    }
}
