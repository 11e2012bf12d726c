package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import java.util.List;

/**
 * The board as placement numbers it. Rows run along the shorter side, which keeps the front of a search narrow. A spare
 * column and a spare row follow the real ones, so a step to a neighbour is an addition that never wraps.
 *
 * <p>The touching rule becomes plain packing. Widen each ship by a {@link Margin} to the right and below, and call the
 * result its <i>footprint</i>: two ships keep their distance exactly when their footprints do not overlap. Where corners
 * may meet that takes two margins, each on its own layer of the grid.
 */
final class PaddedGrid {
    /** How many cells, 0 or 1, a footprint adds to the right of each deck and below it. */
    record Margin(int across, int down) {}

    private final boolean isTransposed;
    private final int columns;
    private final int rows;
    private final List<Margin> margins;
    private final int[][] marginSteps;
    private final int[] nearSteps;

    PaddedGrid(RuleSet rules) {
        isTransposed = rules.width() > rules.height();
        columns = Math.min(rules.width(), rules.height());
        rows = Math.max(rules.width(), rules.height());
        int down = stride();
        margins = switch (rules.touching()) {
            case NONE -> List.of(new Margin(1, 1));
            case CORNERS -> List.of(new Margin(1, 0), new Margin(0, 1));
            case FREE -> List.of(new Margin(0, 0));
        };
        marginSteps = switch (rules.touching()) {
            case NONE -> new int[][] {{0, 1, down, down + 1}};
            case CORNERS -> new int[][] {{0, 1}, {0, down}};
            case FREE -> new int[][] {{0}};
        };
        nearSteps = switch (rules.touching()) {
            case NONE -> new int[] {-down - 1, -down, -down + 1, -1, 0, 1, down - 1, down, down + 1};
            case CORNERS -> sideSteps();
            case FREE -> new int[] {0};
        };
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** The step from a cell to the one below it. */
    int stride() {
        return columns + 1;
    }

    /** How many numbers one layer uses, the spare ones included. */
    int size() {
        return stride() * (rows + 1);
    }

    /** The length of a set of cells; at least two, so that all small boards are alike. */
    int words() {
        return Math.max((size() + Long.SIZE - 1) / Long.SIZE, 2);
    }

    /** A cell of the board, or of a shape, in the grid's own columns and rows; and back again. */
    Cell oriented(Cell cell) {
        int across = isTransposed ? cell.row() : cell.column();
        int down = isTransposed ? cell.column() : cell.row();
        return Cell.of(across, down);
    }

    int index(Cell cell) {
        Cell oriented = oriented(cell);
        return oriented.row() * stride() + oriented.column();
    }

    Cell cell(int index) {
        return oriented(Cell.of(index % stride(), index / stride()));
    }

    /** One for each layer. */
    List<Margin> margins() {
        return margins;
    }

    /** The steps from a deck to what its footprint covers on one layer. */
    int[] marginSteps(int layer) {
        return marginSteps[layer];
    }

    /** The steps from a deck to the cells where nothing else may lie, itself included. */
    int[] nearSteps() {
        return nearSteps;
    }

    boolean letsSidesMeet() {
        return nearSteps.length == 1;
    }

    /** The steps from a cell to itself and to those that share a side with it. */
    int[] sideSteps() {
        return new int[] {-stride(), -1, 0, 1, stride()};
    }

    /** A rectangle of cells, by its first cell and its size. */
    long[] box(int first, int width, int height) {
        long[] box = new long[words()];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                Bits.add(box, first + row * stride() + column);
            }
        }
        return box;
    }

    /** The cells but so many rings along the frame. */
    long[] inside(int rings) {
        return box(rings * (stride() + 1), columns - 2 * rings, rows - 2 * rings);
    }

    /** The total size of the footprints that these cells have room for. */
    int room(long[] cells) {
        int room = 0;
        for (int[] steps : marginSteps) {
            room += Bits.count(Bits.spread(cells, steps));
        }
        return room;
    }
}
