package io.github.battleship4j.inference;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Steps;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers a board's cells with a margin all round, so that a step over the frame never leads to another cell. */
public record CellIndex(int width, int height, Board board) {
    public CellIndex(Board board) {
        this(board.width(), board.height(), board);
    }

    private int stride() {
        return width + 1;
    }

    /** One more than the highest number, the margin included. */
    public int size() {
        return (height + 2) * stride() + 1;
    }

    public int step(int across, int down) {
        return down * stride() + across;
    }

    public int index(int column, int row) {
        return step(column + 1, row + 1);
    }

    public int index(Cell cell) {
        return index(cell.column(), cell.row());
    }

    public int[] indexes(List<Cell> cells) {
        int[] indexes = new int[cells.size()];
        for (int at = 0; at < indexes.length; at++) {
            indexes[at] = index(cells.get(at));
        }
        return indexes;
    }

    /** The steps to the neighbours of a cell where a touching rule lets nothing else lie. */
    public int[] stepsTooNear(int cell, Touching touching) {
        int down = stride();
        if (board.kind() != Board.Kind.RECTANGLE) {
            return Steps.tooNear(board, cell(cell), touching, 1, down);
        }
        // The same, spelled out because a bot asks at every deck of every move.
        return switch (touching) {
            case NONE -> new int[] {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
            case CORNERS -> new int[] {-down, -1, 1, down};
            case FREE -> new int[0];
        };
    }

    public int column(int index) {
        return index % stride() - 1;
    }

    public int row(int index) {
        return index / stride() - 1;
    }

    public Cell cell(int index) {
        return Cell.of(column(index), row(index));
    }

    /** Whether a number is a cell of the board, not of its margin. */
    public boolean contains(int index) {
        return contains(column(index), row(index));
    }

    public boolean contains(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    /** The cells of the board within so many steps of one, corners included. */
    public int[] within(Cell centre, int steps) {
        int[] around = indexes(board.around(centre, steps));
        int[] cells = Arrays.copyOf(around, around.length + 1);
        cells[around.length] = index(centre);
        Arrays.sort(cells);
        return cells;
    }

    /** The cells of the board whose distance from one is in a range. */
    public IntStream stepsAway(Cell centre, int least, int most) {
        return Arrays.stream(within(centre, most)).filter(cell -> {
            int steps = board.distance(centre, cell(cell));
            return steps >= least && steps <= most;
        });
    }
}
