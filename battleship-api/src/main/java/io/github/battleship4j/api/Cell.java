package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A square of a board, counted from zero at the top left. It knows no board, so it may lie beyond one. Cells sort in
 * reading order: row by row.
 *
 * @param column how far across, from 0 to 9,999
 * @param row how far down, from 0 to 9,999
 */
public record Cell(int column, int row) implements Comparable<Cell> {
    static final int MAX_COORDINATE = 9999;

    private static final int SHARED_SIDE = 32;
    private static final List<Cell> SHARED = sharedCells();

    /**
     * Prefer {@link #of}, which shares the common cells.
     *
     * @param column how far across
     * @param row how far down
     * @throws RuleViolationException if a coordinate is out of range
     */
    public Cell {
        Require.inRange("what.cell-column", "a cell's column", column, 0, MAX_COORDINATE);
        Require.inRange("what.cell-row", "a cell's row", row, 0, MAX_COORDINATE);
    }

    /**
     * {@return the cell at these coordinates; {@code of(1, 5)} is B6}
     *
     * @param column how far across, from 0
     * @param row how far down, from 0
     */
    public static Cell of(int column, int row) {
        boolean shared = column >= 0 && column < SHARED_SIDE && row >= 0 && row < SHARED_SIDE;
        return shared ? SHARED.get(row * SHARED_SIDE + column) : new Cell(column, row);
    }

    /**
     * Reads a cell in Latin letters. For a game's agreed letters use {@link RuleSet#parseCell}.
     *
     * @param text such as {@code B6}, {@code b-6} or {@code 6B}
     * @return that cell
     * @throws NotationException if the text is no cell
     */
    public static Cell parse(String text) {
        return CellParser.parse(text, Letters.LATIN, 0);
    }

    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && column == cell.column && row == cell.row;
    }

    // A record's own hash is unspecified, and 31 * column + row collides all over a large board.
    @Override
    public int hashCode() {
        return row * 10_007 + column;
    }

    /** {@return the cell in Latin letters, such as {@code B6}} */
    @Override
    public String toString() {
        return Letters.LATIN.format(this);
    }

    static List<Cell> sorted(Collection<Cell> cells) {
        return List.copyOf(new TreeSet<>(cells));
    }

    private static List<Cell> sharedCells() {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < SHARED_SIDE * SHARED_SIDE; index++) {
            cells.add(new Cell(index % SHARED_SIDE, index / SHARED_SIDE));
        }
        return List.copyOf(cells);
    }
}
