package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/** The cells of a ship in one orientation, pushed into the top left corner. They need not be joined. */
@Value.Immutable
@ValueStyle
public abstract class Shape {
    Shape() {}

    /**
     * {@return a straight shape that lies across}
     *
     * @param length from 1 to 128
     */
    public static Shape line(int length) {
        Require.inRange("what.ship-length", "a ship's length", length, 1, Limits.BOARD_SIDE);
        List<Cell> cells = new ArrayList<>();
        for (int column = 0; column < length; column++) {
            cells.add(Cell.of(column, 0));
        }
        return of(cells, Optional.empty());
    }

    /** From the top left down to the right. */
    static Shape diagonal(int length) {
        return moved(line(length).cells(), Optional.empty(), cell -> Cell.of(cell.column(), cell.column()));
    }

    /**
     * Reads a drawing: {@code #} for a deck, {@code @} for the vital deck and {@code .} for water.
     *
     * @param drawing rows separated by slashes or line breaks; {@code "#./#./##"} is an L
     * @return the drawn shape
     * @throws NotationException if the text is no such drawing
     */
    public static Shape parse(String drawing) {
        List<Cell> cells = new ArrayList<>();
        Optional<Cell> vital = Optional.empty();
        String rows = drawing.trim();
        int column = 0;
        int row = 0;
        for (int at = 0; at < rows.length(); at++) {
            char sign = rows.charAt(at);
            if (sign == '/' || sign == '\n') {
                row++;
                column = 0;
            } else if (sign != ' ' && sign != '\r') {
                checkSign(drawing, sign, vital.isPresent());
                if (column >= Limits.BOARD_SIDE || row >= Limits.BOARD_SIDE || cells.size() > Limits.SHAPE_CELLS) {
                    throw tooLarge(drawing);
                }
                Cell cell = Cell.of(column++, row);
                if (sign != '.') {
                    cells.add(cell);
                }
                vital = sign == '@' ? Optional.of(cell) : vital;
            }
        }
        if (cells.isEmpty()) {
            throw NotationException.of(MISSING, drawing, "shape.empty", "a shape needs at least one #, as in #./##");
        }
        if (cells.size() > Limits.SHAPE_CELLS) {
            throw tooLarge(drawing);
        }
        return of(cells, vital);
    }

    private static void checkSign(String drawing, char sign, boolean hasVital) {
        if (sign != '#' && sign != '.' && sign != '@') {
            throw NotationException.of(
                    MALFORMED,
                    drawing,
                    "shape.signs",
                    "a shape is drawn with #, @ and ., with / between rows, as in #./##");
        }
        if (sign == '@' && hasVital) {
            throw NotationException.of(
                    REPEATED, drawing, "shape.two-vital", "a shape has at most one @; draw the other cells with #");
        }
    }

    private static NotationException tooLarge(String drawing) {
        return NotationException.of(
                OUT_OF_RANGE,
                drawing,
                "shape.too-large",
                "a shape has at most {cells} cells, within {side} rows and columns",
                Limits.SHAPE_CELLS,
                Limits.BOARD_SIDE);
    }

    static Shape of(List<Cell> cells, Optional<Cell> vital) {
        int left = Cell.MAX_COORDINATE;
        int top = Cell.MAX_COORDINATE;
        for (Cell cell : cells) {
            left = Math.min(left, cell.column());
            top = Math.min(top, cell.row());
        }
        Cell corner = Cell.of(left, top);
        return moved(cells, vital, cell -> Cell.of(cell.column() - corner.column(), cell.row() - corner.row()));
    }

    private static Shape moved(List<Cell> cells, Optional<Cell> vital, UnaryOperator<Cell> move) {
        List<Cell> moved = new ArrayList<>(cells);
        moved.replaceAll(move);
        return ImmutableShape.create(Cell.sorted(moved), vital.map(move));
    }

    /** {@return the decks, in reading order} */
    public abstract List<Cell> cells();

    /** {@return the deck where one hit sinks the ship, if it has one} */
    public abstract Optional<Cell> vital();

    /** {@return the number of decks} */
    public final int size() {
        return cells().size();
    }

    /** {@return the number of columns that the shape spans} */
    public final int width() {
        int width = 0;
        for (Cell cell : cells()) {
            width = Math.max(width, cell.column() + 1);
        }
        return width;
    }

    /** {@return the number of rows that the shape spans} */
    public final int height() {
        return cells().get(size() - 1).row() + 1;
    }

    /** {@return whether the decks form one unbroken line, across or down} */
    public final boolean isStraight() {
        return (width() == 1 || height() == 1) && width() * height() == size();
    }

    /** {@return this shape after a quarter turn clockwise} */
    public final Shape rotated() {
        int bottom = height() - 1;
        return moved(cells(), vital(), cell -> Cell.of(bottom - cell.row(), cell.column()));
    }

    /** {@return this shape with left and right swapped} */
    public final Shape mirrored() {
        int right = width() - 1;
        return moved(cells(), vital(), cell -> Cell.of(right - cell.column(), cell.row()));
    }

    final Shape rotatedOn(Board.Kind kind) {
        return kind == Board.Kind.HEX
                ? Offset.redrawn(cells(), vital(), offset -> offset.turned(1, kind), kind)
                : rotated();
    }

    final Shape mirroredOn(Board.Kind kind) {
        return Offset.redrawn(cells(), vital(), offset -> offset.mirrored(kind), kind);
    }

    /** {@return the drawing that {@link #parse} reads, on one line} */
    @Override
    public final String toString() {
        int stride = width() + 1;
        char[] drawing = new char[stride * height() - 1];
        for (int at = 0; at < drawing.length; at++) {
            drawing[at] = at % stride == stride - 1 ? '/' : '.';
        }
        for (Cell cell : cells()) {
            drawing[cell.row() * stride + cell.column()] = vital().equals(Optional.of(cell)) ? '@' : '#';
        }
        return new String(drawing);
    }
}
