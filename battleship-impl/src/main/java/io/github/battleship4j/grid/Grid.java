package io.github.battleship4j.grid;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.IntList;
import java.util.ArrayDeque;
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
    private final int size;
    private final Board board;
    private final Touching touching;

    private final CellSet islands;

    private Grid(RuleSet rules) {
        width = rules.width();
        height = rules.height();
        size = width * height;
        board = rules.board();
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
        return size;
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
        int[] indexes = new int[cells.size()];
        Arrays.setAll(indexes, at -> index(cells.get(at)));
        return new CellGroup(indexes);
    }

    public Cell cell(int index) {
        return Cell.of(index % width, index / width);
    }

    /** The cells next to this one where the rules let nothing else lie, in reading order, without islands. */
    public int[] tooNear(int index) {
        IntList near = new IntList();
        for (Cell cell : board.tooNear(cell(index), touching)) {
            if (!islands.contains(index(cell))) {
                near.add(index(cell));
            }
        }
        return near.toArray();
    }

    /** The cells of a set that can be reached from one cell through shared sides, with that cell, in reading order. */
    public List<Cell> joinedTo(Cell start, CellSet cells) {
        return flood(start, cell -> board.tooNear(cell, Touching.CORNERS), cell -> cells.contains(index(cell)));
    }

    /** As {@link #joinedTo}, through corners too. */
    public List<Cell> touching(Cell start, CellSet cells) {
        return flood(start, cell -> board.around(cell, 1), cell -> cells.contains(index(cell)));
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
    public static boolean isJoined(Shape shape, Board board) {
        Board room = board.kind() == Board.Kind.HEX ? Steps.HEXAGONS : Steps.SQUARES;
        return flood(
                                shape.cells().get(0),
                                cell -> room.tooNear(cell, Touching.CORNERS),
                                Set.copyOf(shape.cells())::contains)
                        .size()
                == shape.size();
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
