package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds the shape of a ship on a torus, by cutting the board open where the ship leaves the widest gap. */
final class Seam {
    private Seam() {}

    static Shape unwrapped(Ship ship, Board board) {
        List<Shape> shapes = new ArrayList<>();
        for (int left : cuts(ship, Cell::column, board.width())) {
            for (int top : cuts(ship, Cell::row, board.height())) {
                UnaryOperator<Cell> move = cell -> Cell.of(
                        Math.floorMod(cell.column() - left, board.width()),
                        Math.floorMod(cell.row() - top, board.height()));
                shapes.add(Shape.of(
                        ship.cells().stream().map(move).collect(Collectors.toList()),
                        ship.vital().map(move)));
            }
        }
        // Of equal gaps any will do, as long as the choice does not depend on where the ship lies.
        return Collections.min(
                shapes,
                Comparator.comparing((Shape shape) -> shape.toString().replace('@', '#'))
                        .thenComparing(Shape::toString));
    }

    /** The columns or rows of the ship that follow its widest gaps. */
    private static List<Integer> cuts(Ship ship, ToIntFunction<Cell> lineOf, int round) {
        int[] lines = ship.cells().stream().mapToInt(lineOf).distinct().sorted().toArray();
        List<Integer> cuts = new ArrayList<>();
        int widest = 0;
        for (int at = 0; at < lines.length; at++) {
            int gap = at == 0 ? lines[0] + round - lines[lines.length - 1] : lines[at] - lines[at - 1];
            if (gap > widest) {
                widest = gap;
                cuts.clear();
            }
            if (gap == widest) {
                cuts.add(lines[at]);
            }
        }
        return cuts;
    }
}
