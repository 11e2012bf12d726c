package io.github.battleship4j.grid;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Touching;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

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

    /** The eight neighbours of a cell, or those of them that are on the board, in reading order. */
    public List<Cell> round(Cell cell) {
        List<Cell> round = new ArrayList<>();
        for (int y = Math.max(cell.row() - 1, 0); y <= Math.min(cell.row() + 1, height - 1); y++) {
            for (int x = Math.max(cell.column() - 1, 0); x <= Math.min(cell.column() + 1, width - 1); x++) {
                round.add(Cell.of(x, y));
            }
        }
        round.remove(cell);
        return round;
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

    /** The cells of a set that can be reached from one cell through shared sides, with that cell, in reading order. */
    public List<Cell> joinedTo(Cell start, CellSet cells) {
        return flood(start, Grid::beside, cell -> contains(cell) && cells.contains(index(cell)));
    }

    /** As {@link #joinedTo}, through corners too. */
    public List<Cell> touching(Cell start, CellSet cells) {
        return flood(start, this::round, cell -> cells.contains(index(cell)));
    }

    /** Whether two or more cells, in reading order, form one unbroken diagonal. */
    public static boolean isDiagonal(List<Cell> cells) {
        Cell top = cells.get(0);
        int step = Integer.signum(cells.get(cells.size() - 1).column() - top.column());
        return step != 0
                && IntStream.range(0, cells.size())
                        .allMatch(at -> cells.get(at).column() == top.column() + step * at
                                && cells.get(at).row() == top.row() + at);
    }

    /** Whether every deck can be reached from every other through shared sides. */
    public static boolean isJoined(Shape shape) {
        return flood(shape.cells().get(0), Grid::beside, Set.copyOf(shape.cells())::contains)
                        .size()
                == shape.size();
    }

    /** At the top and on the left, the cell stands in for the neighbour that it lacks. */
    private static List<Cell> beside(Cell cell) {
        int x = cell.column();
        int y = cell.row();
        return List.of(
                Cell.of(Math.max(x - 1, 0), y), Cell.of(x + 1, y), Cell.of(x, Math.max(y - 1, 0)), Cell.of(x, y + 1));
    }

    private static List<Cell> flood(Cell start, Function<Cell, List<Cell>> neighbours, Predicate<Cell> isMember) {
        Set<Cell> joined = new TreeSet<>(List.of(start));
        Deque<Cell> unvisited = new ArrayDeque<>(joined);
        while (!unvisited.isEmpty()) {
            for (Cell next : neighbours.apply(unvisited.pop())) {
                if (isMember.test(next) && joined.add(next)) {
                    unvisited.push(next);
                }
            }
        }
        return List.copyOf(joined);
    }
}
