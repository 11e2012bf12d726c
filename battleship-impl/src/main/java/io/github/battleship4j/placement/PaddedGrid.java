package io.github.battleship4j.placement;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Steps;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The board as placement numbers it. Rows run along the shorter side, which keeps the front of a search narrow. A spare
 * column and a spare row follow the real ones, so a step to a neighbour is an addition that never wraps.
 *
 * <p>The touching rule becomes plain packing. Widen each ship by a {@link Margin} to the right and below, and call the
 * result its <i>footprint</i>: two ships keep their distance exactly when their footprints do not overlap. Where corners
 * may meet that takes two margins, each on its own layer of the grid. On a torus a margin goes round to the other edge, and
 * a hexagon's margin is the two cells that make a triangle with it.
 */
final class PaddedGrid {
    /** How many cells, 0 or 1, a footprint adds to the right of each deck and below it. */
    record Margin(int across, int down) {}

    private final boolean isTransposed;
    private final int columns;
    private final int rows;
    private final List<Margin> margins;
    private final Board board;
    private final Touching touching;

    // By cell; a rectangle needs only one entry for all.
    private final int[][][] marginSteps;
    private final int[][] nearSteps;
    private final int[][] sideSteps;

    PaddedGrid(RuleSet rules) {
        isTransposed = rules.width() > rules.height();
        columns = Math.min(rules.width(), rules.height());
        rows = Math.max(rules.width(), rules.height());
        board = rules.board();
        touching = rules.touching();
        margins = switch (rules.touching()) {
            case NONE -> List.of(new Margin(1, 1));
            case CORNERS -> List.of(new Margin(1, 0), new Margin(0, 1));
            case FREE -> List.of(new Margin(0, 0));
        };
        marginSteps = new int[margins.size()][][];
        Arrays.setAll(marginSteps, layer -> table(cell -> stepsOf(margins.get(layer), cell)));
        nearSteps = table(cell -> withItself(cell, touching));
        sideSteps = table(cell -> withItself(cell, Touching.CORNERS));
    }

    private int[][] table(Function<Cell, int[]> steps) {
        int[][] table = new int[isRectangle() ? 1 : size()][];
        Arrays.setAll(table, index -> board.contains(cell(index)) ? steps.apply(cell(index)) : new int[0]);
        return table;
    }

    private int[] stepsOf(Margin margin, Cell cell) {
        if (board.kind() == Board.Kind.HEX) {
            return margin.across() == 0 ? new int[] {0} : new int[] {0, step(1, 0), step(cell.row() % 2, 1)};
        }
        Cell here = oriented(cell);
        boolean wraps = board.kind() == Board.Kind.TORUS;
        int right = wraps && here.column() == columns - 1 ? 1 - columns : 1;
        int down = stride() * (wraps && here.row() == rows - 1 ? 1 - rows : 1);
        if (margin.across() + margin.down() == 2) {
            return new int[] {0, right, down, right + down};
        }
        return margin.across() + margin.down() == 0
                ? new int[] {0}
                : new int[] {0, margin.across() == 1 ? right : down};
    }

    private int step(int across, int down) {
        return index(Cell.of(across, down));
    }

    private int[] withItself(Cell cell, Touching near) {
        int[] steps = Steps.tooNear(board, cell, near, step(1, 0), step(0, 1));
        return Arrays.copyOf(steps, steps.length + 1);
    }

    /** Only there do the proofs and bounds hold that count rows and columns. */
    boolean isRectangle() {
        return board.kind() == Board.Kind.RECTANGLE;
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
    int[] marginSteps(int layer, int deck) {
        return marginSteps[layer][isRectangle() ? 0 : deck];
    }

    /** The steps from a deck to the cells where nothing else may lie, itself included. */
    int[] nearSteps(int deck) {
        return nearSteps[isRectangle() ? 0 : deck];
    }

    boolean letsSidesMeet() {
        return touching == Touching.FREE;
    }

    /** The steps from a cell to itself and to those that share a side with it. */
    int[] sideSteps(int cell) {
        return sideSteps[isRectangle() ? 0 : cell];
    }

    /** Each of some cells moved by each of its steps. */
    long[] spread(long[] cells, IntFunction<int[]> stepsFrom) {
        if (isRectangle()) {
            return Bits.spread(cells, stepsFrom.apply(0));
        }
        long[] spread = new long[cells.length];
        for (int cell : Bits.members(cells)) {
            for (int step : stepsFrom.apply(cell)) {
                if (cell + step >= 0) {
                    Bits.add(spread, cell + step);
                }
            }
        }
        return spread;
    }

    /** What the footprints of some cells cover on one layer. */
    long[] widened(long[] cells, int layer) {
        return spread(cells, cell -> marginSteps(layer, cell));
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
        for (int layer = 0; layer < margins.size(); layer++) {
            room += Bits.count(widened(cells, layer));
        }
        return room;
    }
}
