package io.github.battleship4j.grid;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.util.List;

/** The neighbours of a cell as steps in a numbering of the cells, for searches that add and never look up. */
public final class Steps {
    static final Board SQUARES = largest(Board.Kind.RECTANGLE);
    static final Board HEXAGONS = largest(Board.Kind.HEX);

    private Steps() {}

    private static Board largest(Board.Kind kind) {
        return RuleSet.classic()
                .withBoard(Limits.BOARD_SIDE, Limits.BOARD_SIDE, kind)
                .board();
    }

    /**
     * The steps to the cells that are too near one. They lead over a frame as if there were none, and round a torus.
     *
     * @param across the step to the next column
     * @param down the step to the next row
     */
    public static int[] tooNear(Board board, Cell cell, Touching touching, int across, int down) {
        boolean wraps = board.kind() == Board.Kind.TORUS;
        Cell from = wraps ? cell : Cell.of(1, 2 - cell.row() % 2);
        List<Cell> near = (wraps ? board : board.kind() == Board.Kind.HEX ? HEXAGONS : SQUARES).tooNear(from, touching);
        int[] steps = new int[near.size()];
        for (int at = 0; at < steps.length; at++) {
            steps[at] = (near.get(at).column() - from.column()) * across
                    + (near.get(at).row() - from.row()) * down;
        }
        return steps;
    }
}
