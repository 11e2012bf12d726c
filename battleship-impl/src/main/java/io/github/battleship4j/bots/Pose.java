package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.grid.Grid;
import java.util.List;

/** One orientation of a ship, as the distances of its decks from its first deck in cell numbers. */
final class Pose {
    static final int NO_VITAL_DECK = -1;

    private final int[] offsets;
    private final int vitalDeck;
    private final int columnsBefore;
    private final int width;
    private final int height;

    Pose(Shape shape, Grid grid) {
        List<Cell> cells = shape.cells();
        columnsBefore = cells.get(0).column();
        width = shape.width();
        height = shape.height();
        vitalDeck = shape.vital().map(cells::indexOf).orElse(NO_VITAL_DECK);
        offsets = new int[cells.size()];
        for (int deck = 0; deck < offsets.length; deck++) {
            offsets[deck] =
                    cells.get(deck).row() * grid.width() + cells.get(deck).column() - columnsBefore;
        }
    }

    int size() {
        return offsets.length;
    }

    int offset(int deck) {
        return offsets[deck];
    }

    int vitalDeck() {
        return vitalDeck;
    }

    /** Whether all decks are on the board when the first is in this cell, which may be any number. */
    boolean fitsAt(int anchor, Grid grid) {
        int row = anchor / grid.width();
        int left = anchor - row * grid.width() - columnsBefore;
        return anchor >= 0 && left >= 0 && left + width <= grid.width() && row + height <= grid.height();
    }

    /** Whether these cells, in reading order, have this form. */
    boolean matches(List<Cell> cells, Grid grid) {
        int anchor = grid.index(cells.get(0));
        if (cells.size() != size() || !fitsAt(anchor, grid)) {
            return false;
        }
        for (int deck = 0; deck < size(); deck++) {
            if (grid.index(cells.get(deck)) != anchor + offsets[deck]) {
                return false;
            }
        }
        return true;
    }
}
