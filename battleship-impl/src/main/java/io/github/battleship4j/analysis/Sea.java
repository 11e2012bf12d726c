package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;

/** Numbers a board's cells with a margin all round, so that a neighbour is a fixed step away and never wraps. */
final class Sea {
    private final int width;
    private final int height;
    private final int stride;

    Sea(RuleSet rules) {
        width = rules.width();
        height = rules.height();
        stride = width + 1;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** One more than the highest number, the margin included. */
    int size() {
        return (height + 2) * stride + 1;
    }

    int step(int across, int down) {
        return down * stride + across;
    }

    int index(int column, int row) {
        return step(column + 1, row + 1);
    }

    int index(Cell cell) {
        return index(cell.column(), cell.row());
    }

    int column(int index) {
        return index % stride - 1;
    }

    int row(int index) {
        return index / stride - 1;
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }
}
