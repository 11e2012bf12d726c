package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** The turns and reflections of the board that map every layout to a layout. Any answer is taken to break them all. */
final class Symmetry {
    private static final int FLIP_ACROSS = 1;
    private static final int FLIP_DOWN = 2;
    private static final int TRANSPOSE = 4;

    private final CellIndex board;
    private final int[] maps;

    Symmetry(FleetProblem problem) {
        board = problem.board();
        IntList found = new IntList();
        found.add(0);
        int candidates = board.width() == board.height() ? 8 : 4;
        for (int map = 1; map < candidates && problem.evidence().isEmpty(); map++) {
            boolean isReflection = Integer.bitCount(map) % 2 == 1;
            if (keepsNeighbours(map)
                    && keepsIslands(map, problem.rules())
                    && (!isReflection || keepsShapes(problem.types()))) {
                found.add(map);
            }
        }
        maps = found.toArray();
    }

    /** Of the maps of hexagons, only the half turn is used. It takes an even number of rows. */
    private boolean keepsNeighbours(int map) {
        return board.board().kind() != Board.Kind.HEX || (map == (FLIP_ACROSS | FLIP_DOWN) && board.height() % 2 == 0);
    }

    private boolean keepsIslands(int map, RuleSet rules) {
        for (Cell island : rules.islands()) {
            int image = imageOf(board.index(island), map);
            if (!rules.isIsland(Cell.of(board.column(image), board.row(image)))) {
                return false;
            }
        }
        return true;
    }

    private static boolean keepsShapes(List<ShipType> types) {
        for (ShipType type : types) {
            if (!type.orientations().contains(type.orientations().get(0).mirrored())) {
                return false;
            }
        }
        return true;
    }

    /** Maps a point given in half cells, which can name the middle of any ship. */
    private Cell imageOf(int halfColumn, int halfRow, int map) {
        int across = (map & FLIP_ACROSS) == 0 ? halfColumn : 2 * (board.width() - 1) - halfColumn;
        int down = (map & FLIP_DOWN) == 0 ? halfRow : 2 * (board.height() - 1) - halfRow;
        return (map & TRANSPOSE) == 0 ? Cell.of(across, down) : Cell.of(down, across);
    }

    private int imageOf(int cell, int map) {
        Cell image = imageOf(2 * board.column(cell), 2 * board.row(cell), map);
        return board.index(image.column() / 2, image.row() / 2);
    }

    int size() {
        return maps.length;
    }

    /** How many candidates this one stands for, or 0 if another stands for it. Candidates are told apart by their middles. */
    int standsFor(Stencil stencil, int corner) {
        int halfColumn = 2 * board.column(corner) + stencil.width() - 1;
        int halfRow = 2 * board.row(corner) + stencil.height() - 1;
        TreeSet<Cell> images = new TreeSet<>();
        for (int map : maps) {
            images.add(imageOf(halfColumn, halfRow, map));
        }
        return images.first().equals(Cell.of(halfColumn, halfRow)) ? images.size() : 0;
    }

    /** Whether the first half of the board, whichever way it is cut, has an image of every cell. */
    boolean hasHalfTurn() {
        return Arrays.binarySearch(maps, FLIP_ACROSS | FLIP_DOWN) >= 0;
    }

    /** Whether the two ends of every row, or of every column, can change places. */
    boolean hasFlip(boolean down) {
        return Arrays.binarySearch(maps, down ? FLIP_DOWN : FLIP_ACROSS) >= 0;
    }

    int halfTurnOf(int cell) {
        return imageOf(cell, FLIP_ACROSS | FLIP_DOWN);
    }

    /** Gives each cell the mean of its images. */
    double[] averaged(double[] cells) {
        if (maps.length == 1) {
            return cells;
        }
        double[] means = new double[cells.length];
        double[] images = new double[maps.length];
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                for (int map = 0; map < maps.length; map++) {
                    images[map] = cells[imageOf(board.index(column, row), maps[map])];
                }
                // Summed in one order, so that cells which are alike round alike.
                Arrays.sort(images);
                for (double image : images) {
                    means[board.index(column, row)] += image / maps.length;
                }
            }
        }
        return means;
    }
}
