package io.github.battleship4j.grid;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Places of a shape that differ only by whole columns and rows, and whose surroundings do too. A search treats them as one
 * pattern of bits. A rectangle has one range for a shape, and hexagons one for odd and one for even rows. A torus has one
 * for the middle of the board, and more along the seams.
 *
 * @param shape the decks in plain columns and rows, so across a seam they span the board
 * @param left the first column that the top left corner of the box round the decks can have; the others likewise
 * @param rowStep 2 if only every other row from the top belongs to the range, and else 1
 */
public record ShapeRange(Shape shape, int left, int top, int right, int bottom, int rowStep) {
    private record Span(int first, int last) {}

    /** Every place of an orientation is in exactly one of these. */
    public static List<ShapeRange> allOf(Shape shape, Board board) {
        if (shape.height() > board.height() || (shape.width() > board.width() && board.kind() != Board.Kind.HEX)) {
            return List.of();
        }
        return switch (board.kind()) {
            case RECTANGLE -> List.of(toTheFrame(shape, 0, 1, board));
            case TORUS -> onTorus(shape, board);
            case HEX -> onHexagons(shape, board);
        };
    }

    private static ShapeRange toTheFrame(Shape shape, int top, int rowStep, Board board) {
        return new ShapeRange(shape, 0, top, board.width() - shape.width(), board.height() - shape.height(), rowStep);
    }

    private static List<ShapeRange> onHexagons(Shape shape, Board board) {
        List<ShapeRange> ranges = new ArrayList<>();
        Cell first = shape.cells().get(0);
        for (int top = 0; top < 2; top++) {
            // One row down, the shape's leftmost deck may fall half a cell to either side.
            Optional<Ship> ship = Optional.empty();
            for (int column = Math.max(first.column() - 1, 0); ship.isEmpty() && column <= first.column(); column++) {
                ship = board.lay(shape, first, Cell.of(column, top));
            }
            if (ship.isPresent()) {
                ranges.add(toTheFrame(ship.get().shape(), top, 2, board));
            }
        }
        return ranges;
    }

    private static List<ShapeRange> onTorus(Shape shape, Board board) {
        // A set, because a ship that goes right round is the same in several places.
        Set<ShapeRange> ranges = new LinkedHashSet<>();
        for (Span rows : spans(shape.height(), board.height())) {
            for (Span columns : spans(shape.width(), board.width())) {
                Ship ship = board.lay(shape, Cell.of(0, 0), Cell.of(columns.first(), rows.first()))
                        .orElseThrow();
                Shape plain = ship.shape();
                int left = ship.cells().get(0).column() - plain.cells().get(0).column();
                int top = ship.cells().get(0).row();
                ranges.add(new ShapeRange(
                        plain,
                        left,
                        top,
                        left + columns.last() - columns.first(),
                        top + rows.last() - rows.first(),
                        1));
            }
        }
        return List.copyOf(ranges);
    }

    /** Where a ship can begin. Away from the seam all is alike, unless it is so long that two places may be the same. */
    private static List<Span> spans(int length, int round) {
        int lastAlike = 2 * length <= round ? round - length - 1 : 1;
        List<Span> spans = new ArrayList<>();
        for (int first = 0; first < round; first = spans.get(spans.size() - 1).last() + 1) {
            spans.add(new Span(first, first == 1 ? Math.max(lastAlike, 1) : first));
        }
        return spans;
    }

    /** Whether the corner may lie there. Any numbers will do. */
    public boolean contains(int column, int row) {
        return column >= left && column <= right && row >= top && row <= bottom && ((row - top) & (rowStep - 1)) == 0;
    }

    public Cell firstCorner() {
        return Cell.of(left, top);
    }

    public ShapeRange withoutVitalCell() {
        return new ShapeRange(Ship.of(shape.cells()).shape(), left, top, right, bottom, rowStep);
    }
}
