package io.github.battleship4j.grid;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Touching;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A board whose cells are numbered in reading order from 0. It knows the islands and how near is too near. */
public final class Grid {
    private final int width;
    private final int height;
    private final Touching touching;
    private final CellSet islands;

    private Grid(RuleSet rules) {
        width = rules.width();
        height = rules.height();
        touching = rules.touching();
        CellSet land = CellSet.empty(size());
        for (Cell island : rules.islands()) {
            land = land.plus(index(island));
        }
        islands = land;
    }

    public static Grid of(RuleSet rules) {
        return new Grid(rules);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The number of cells, islands included. */
    public int size() {
        return width * height;
    }

    public CellSet islands() {
        return islands;
    }

    public boolean contains(Cell cell) {
        return cell.column() < width && cell.row() < height;
    }

    /** Only for a cell that the board {@link #contains}: any other would wrap into the next row. */
    public int index(Cell cell) {
        return cell.row() * width + cell.column();
    }

    public CellGroup group(List<Cell> cells) {
        return new CellGroup(cells.stream().mapToInt(this::index).toArray());
    }

    public Cell cell(int index) {
        return Cell.of(index % width, index / width);
    }

    /** The cells next to this one where the rules let nothing else lie, in reading order, without islands. */
    public int[] tooNear(int index) {
        int column = index % width;
        int row = index / width;
        int[] near = new int[8];
        int count = 0;
        for (int y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
            for (int x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
                if (isTooNear(Math.abs(x - column) + Math.abs(y - row)) && !islands.contains(y * width + x)) {
                    near[count++] = y * width + x;
                }
            }
        }
        return Arrays.copyOf(near, count);
    }

    private boolean isTooNear(int steps) {
        return switch (touching) {
            case NONE -> steps > 0;
            case CORNERS -> steps == 1;
            case FREE -> false;
        };
    }

    /** The cells of a ship or a mine with all that are too near it, in reading order. */
    public List<Cell> settledBy(List<Cell> cells) {
        BitSet settled = new BitSet();
        for (Cell cell : cells) {
            settled.set(index(cell));
            for (int near : tooNear(index(cell))) {
                settled.set(near);
            }
        }
        List<Cell> inOrder = new ArrayList<>();
        for (int index = settled.nextSetBit(0); index >= 0; index = settled.nextSetBit(index + 1)) {
            inOrder.add(cell(index));
        }
        return List.copyOf(inOrder);
    }

    /** The cells of a set that can be reached from one cell through shared sides, with that cell, in reading order. */
    public List<Cell> joinedTo(Cell start, CellSet cells) {
        return flood(start, cell -> contains(cell) && cells.contains(index(cell)));
    }

    /** Whether every deck can be reached from every other through shared sides. */
    public static boolean isJoined(Shape shape) {
        return flood(shape.cells().get(0), Set.copyOf(shape.cells())::contains).size() == shape.size();
    }

    private static List<Cell> flood(Cell start, Predicate<Cell> isMember) {
        Set<Cell> joined = new TreeSet<>(List.of(start));
        Deque<Cell> unvisited = new ArrayDeque<>(joined);
        while (!unvisited.isEmpty()) {
            Cell cell = unvisited.pop();
            for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                Cell next = Cell.of(Math.max(cell.column() + step[0], 0), Math.max(cell.row() + step[1], 0));
                if (isMember.test(next) && joined.add(next)) {
                    unvisited.push(next);
                }
            }
        }
        return List.copyOf(joined);
    }
}
