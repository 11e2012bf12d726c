package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/** The cells that an ability covers round the cell it is aimed at. A {@linkplain Ability#isTurnable turnable} ability turns it. */
@Value.Immutable
@ValueStyle
public abstract class Area {
    private static final String ROW = "row";
    private static final String COLUMN = "column";
    private static final Pattern BOX = Pattern.compile("([0-9]{1,4}) ?[xх×] ?([0-9]{1,4})");

    Area() {}

    /** {@return the whole row of the aim, on a board of any width} */
    public static Area row() {
        return ImmutableArea.create(ROW, Optional.empty(), Cell.of(0, 0));
    }

    /** {@return the whole column of the aim, on a board of any height} */
    public static Area column() {
        return ImmutableArea.create(COLUMN, Optional.empty(), Cell.of(0, 0));
    }

    /**
     * {@return a rectangle with the aim in its middle, or just left of and above the middle}
     *
     * @param width the number of columns
     * @param height the number of rows
     */
    public static Area box(int width, int height) {
        Require.inRange("what.area-width", "an area's width", width, 1, Limits.BOARD_SIDE);
        Require.inRange("what.area-height", "an area's height", height, 1, Limits.BOARD_SIDE);
        Require.inRange("what.area-cells", "the number of an area's cells", width * height, 1, Limits.SHAPE_CELLS);
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < width * height; index++) {
            cells.add(Cell.of(index % width, index / width));
        }
        return of(Shape.of(cells, Optional.empty()));
    }

    /**
     * Reads what {@link #toString} writes.
     *
     * @param text {@code row}, {@code column}, a size such as {@code 3x3}, or a drawing as {@link Shape#parse} takes
     *     it, in which {@code @} marks the aim; without one the aim is the middle
     * @return that area
     * @throws NotationException if the text is none of these
     * @throws RuleViolationException if a size is out of range
     */
    public static Area parse(String text) {
        String word = text.trim().toLowerCase(Locale.ROOT);
        Matcher box = BOX.matcher(word);
        if (box.matches()) {
            return box(Integer.parseInt(box.group(1)), Integer.parseInt(box.group(2)));
        }
        if (word.equals(ROW) || word.equals(COLUMN)) {
            return word.equals(ROW) ? row() : column();
        }
        if (word.indexOf('#') < 0 && word.indexOf('@') < 0) {
            throw NotationException.of(
                    MALFORMED,
                    text,
                    "ability.area",
                    "an area is row, column, a size such as 3x3, or a drawing such as .#./#@#/.#.");
        }
        return of(Shape.parse(text));
    }

    private static Area of(Shape drawn) {
        Cell middle = Cell.of((drawn.width() - 1) / 2, (drawn.height() - 1) / 2);
        Cell aim = drawn.vital().orElse(middle);
        Shape shape = Shape.of(drawn.cells(), aim.equals(middle) ? Optional.empty() : Optional.of(aim));
        boolean isBox = aim.equals(middle) && shape.size() == shape.width() * shape.height();
        return ImmutableArea.create(
                isBox ? shape.width() + "x" + shape.height() : shape.toString(), Optional.of(shape), aim);
    }

    abstract String text();

    abstract Optional<Shape> shape();

    abstract Cell centre();

    /**
     * {@return the covered cells that are on the board and not islands, in reading order}
     *
     * @param aim the cell that the ability is aimed at
     * @param rules the rules that give the board
     */
    public final List<Cell> cellsAt(Cell aim, RuleSet rules) {
        return cellsAt(aim, 0, rules);
    }

    /** Turned clockwise round the aim, and in the order that reading order turns into. */
    final List<Cell> cellsAt(Cell aim, int turns, RuleSet rules) {
        Board board = rules.board();
        List<Cell> covered = new ArrayList<>();
        if (shape().isPresent()) {
            for (Cell cell : shape().get().cells()) {
                Offset.inPlane(centre(), cell, board.kind())
                        .turned(turns, board.kind())
                        .from(aim, board)
                        .ifPresent(covered::add);
            }
        } else {
            coverLine(covered, aim, turns, board);
        }
        return rules.withoutIslands(board.kind() == Board.Kind.TORUS ? new LinkedHashSet<>(covered) : covered);
    }

    /** From frame to frame, on a torus too. A column of hexagons zigzags. */
    private void coverLine(List<Cell> covered, Cell aim, int turns, Board board) {
        Board framed = board.kind() == Board.Kind.HEX
                ? board
                : ImmutableBoard.create(board.width(), board.height(), Board.Kind.RECTANGLE);
        int reach = (board.kind() == Board.Kind.HEX ? 2 : 1)
                * Math.max(Math.max(board.width(), board.height()), Math.max(aim.column(), aim.row()));
        for (int step = -reach; step <= reach; step++) {
            int slant = board.kind() == Board.Kind.HEX ? ((aim.row() + step) >> 1) - (aim.row() >> 1) : 0;
            Offset offset = text().equals(ROW) ? new Offset(step, 0) : new Offset(-slant, step);
            offset.turned(turns, board.kind()).from(aim, framed).ifPresent(covered::add);
        }
    }

    /** {@return the text that {@link #parse} reads} */
    @Override
    public final String toString() {
        return text();
    }
}
