package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import org.jspecify.annotations.Nullable;

/** The candidates by the cells that they cover. */
public final class CellCover {
    private final int[] none = {};
    private final int[] cells;
    private final int[] @Nullable [] through;

    CellCover(Candidates candidates, CellIndex board) {
        int[] counts = new int[board.size()];
        for (int id = 0; id < candidates.count(); id++) {
            int corner = candidates.corner(id);
            for (int deck : candidates.stencil(id).decks()) {
                counts[corner + deck]++;
            }
        }
        IntList covered = new IntList();
        for (int cell = 0; cell < counts.length; cell++) {
            if (counts[cell] > 0) {
                covered.add(cell);
            }
        }
        cells = covered.toArray();
        through = new int[board.size()][];
        for (int cell : cells) {
            through[cell] = new int[counts[cell]];
        }
        for (int id = candidates.count() - 1; id >= 0; id--) {
            int corner = candidates.corner(id);
            for (int deck : candidates.stencil(id).decks()) {
                through(corner + deck)[--counts[corner + deck]] = id;
            }
        }
    }

    /** The cells that some candidate covers, ascending. */
    public int[] cells() {
        return cells;
    }

    /** The candidates that cover a cell, ascending. */
    public int[] through(int cell) {
        int[] ids = through[cell];
        return ids == null ? none : ids;
    }
}
