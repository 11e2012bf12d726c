package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;

/**
 * The cells of one player's waters and how they join: {@link RuleSet#board}. A rule that asks the board for neighbours and
 * distances works on every kind. Islands count as cells here.
 */
@Value.Immutable
@ValueStyle
public abstract class Board {
    /** How the cells join. Their names are the same on every kind. */
    public enum Kind {
        /** Squares within a frame. */
        RECTANGLE,
        /** Squares whose opposite edges join. */
        TORUS,
        /** Rows of hexagons, with the second, the fourth and so on half a cell to the right. */
        HEX
    }

    Board() {}

    /** {@return the number of columns} */
    public abstract int width();

    /** {@return the number of rows} */
    public abstract int height();

    /** {@return how the cells join} */
    public abstract Kind kind();

    /** {@return the sides of a cell, 4 or 6, which is also the number of turns that bring a shape round} */
    public final int sides() {
        return kind() == Kind.HEX ? 6 : 4;
    }

    /**
     * {@return whether a cell is on the board}
     *
     * @param cell any cell
     */
    public final boolean contains(Cell cell) {
        return cell.column() < width() && cell.row() < height();
    }

    /** {@return every cell, in reading order} */
    public final List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < width() * height(); index++) {
            cells.add(Cell.of(index % width(), index / width()));
        }
        return List.copyOf(cells);
    }

    /**
     * {@return the fewest steps through sides from one cell to another}
     *
     * @param from a cell of the board
     * @param to another, or the same
     */
    public final int distance(Cell from, Cell to) {
        Offset way = Offset.between(from, to, this);
        return kind() == Kind.HEX ? way.ring(kind()) : Math.abs(way.across()) + Math.abs(way.down());
    }

    /**
     * {@return the fewest steps from one cell to another, if a step may also go through a corner}
     *
     * @param from a cell of the board
     * @param to another, or the same
     */
    public final int ring(Cell from, Cell to) {
        return Offset.between(from, to, this).ring(kind());
    }

    /**
     * {@return the other cells of the board within so many {@linkplain #ring rings} of one, in reading order}
     *
     * @param cell any cell
     * @param rings 1 for the cells that touch it
     */
    public final List<Cell> around(Cell cell, int rings) {
        List<Cell> around = new ArrayList<>();
        int[] columns = within(cell.column(), rings, width());
        for (int row : within(cell.row(), rings, height())) {
            for (int column : columns) {
                Cell near = Cell.of(column, row);
                if (!near.equals(cell) && (kind() != Kind.HEX || ring(cell, near) <= rings)) {
                    around.add(near);
                }
            }
        }
        return List.copyOf(around);
    }

    /** The columns or rows near one, ascending. */
    private int[] within(int middle, int reach, int all) {
        int steps = Math.min(reach, Cell.MAX_COORDINATE);
        boolean wraps = kind() == Kind.TORUS;
        int first = wraps ? middle - steps : Math.max(middle - steps, 0);
        int last = Math.min(middle + steps, wraps ? first + all - 1 : all - 1);
        int[] lines = new int[Math.max(last - first + 1, 0)];
        for (int at = 0; at < lines.length; at++) {
            lines[at] = Math.floorMod(first + at, all);
        }
        if (wraps) {
            Arrays.sort(lines);
        }
        return lines;
    }

    /**
     * {@return the cells of the board where a touching rule lets nothing lie beside a deck, in reading order}
     *
     * @param cell where the deck is
     * @param touching {@link Touching#CORNERS} gives the cells that share a side with it
     */
    public final List<Cell> tooNear(Cell cell, Touching touching) {
        if (touching != Touching.CORNERS) {
            return around(cell, touching == Touching.FREE ? 0 : 1);
        }
        List<Cell> near = new ArrayList<>(around(cell, 1));
        near.removeIf(other -> distance(cell, other) > 1);
        return List.copyOf(near);
    }

    /**
     * {@return where a cell comes to lie when the whole sea slides, unless that is off the board}
     *
     * @param cell a deck of a ship or of a shape
     * @param from the same or another deck
     * @param to where that one comes to lie
     */
    public final Optional<Cell> shifted(Cell cell, Cell from, Cell to) {
        return Offset.inPlane(from, cell, kind()).from(to, this);
    }

    /**
     * {@return a shape laid on the board with its vital cell, unless it would leave the board or lie over itself}
     *
     * @param shape usually one of {@link RuleSet#orientations}
     * @param deck one of the shape's cells
     * @param at where that one comes to lie
     */
    public final Optional<Ship> lay(Shape shape, Cell deck, Cell at) {
        List<Cell> cells = new ArrayList<>();
        shape.cells().forEach(cell -> shifted(cell, deck, at).ifPresent(cells::add));
        if (cells.size() < shape.size() || (kind() == Kind.TORUS && !isLargeEnoughFor(shape))) {
            return Optional.empty();
        }
        Ship ship = Ship.of(cells);
        return Optional.of(shape.vital()
                .flatMap(vital -> shifted(vital, deck, at))
                .map(ship::withVital)
                .orElse(ship));
    }

    private boolean isLargeEnoughFor(Shape shape) {
        return shape.width() <= width() && shape.height() <= height();
    }

    /**
     * {@return a ship's shape as {@link RuleSet#orientations} has it} Unlike {@link Ship#shape}, it is the same wherever the
     * ship lies: across the seam of a torus, or in any row of hexagons.
     *
     * @param ship any ship
     */
    public final Shape shapeOf(Ship ship) {
        return switch (kind()) {
            case RECTANGLE -> ship.shape();
            case TORUS -> ship.cells().stream().allMatch(this::contains) ? Seam.unwrapped(ship, this) : ship.shape();
            case HEX -> Offset.redrawn(ship.cells(), ship.vital(), offset -> offset, kind());
        };
    }

    /**
     * {@return a shape after one turn clockwise, by a quarter or by a sixth}
     *
     * @param shape one of {@link RuleSet#orientations}
     */
    public final Shape turned(Shape shape) {
        return distinct(List.of(shape.rotatedOn(kind()))).get(0);
    }

    /**
     * {@return a shape with left and right swapped}
     *
     * @param shape one of {@link RuleSet#orientations}
     */
    public final Shape mirrored(Shape shape) {
        return distinct(List.of(shape.mirroredOn(kind()))).get(0);
    }

    /**
     * {@return a ship as a game keeps it: with its class's name, its vital cell, its heading and its parts} There is none if
     * it cannot lie with the heading that it was given.
     *
     * @param ship one whose cells are those of one of the class's {@linkplain RuleSet#orientations orientations}
     * @param ships its class
     */
    public final Optional<Ship> fitted(Ship ship, ShipClass ships) {
        return new Fitting(ship, ships, this).ship();
    }

    /** On a torus, shapes that reach far round may be one and the same. */
    final List<Shape> distinct(List<Shape> shapes) {
        Set<Shape> distinct = new LinkedHashSet<>();
        for (Shape shape : shapes) {
            boolean isShort = 2 * shape.width() <= width() && 2 * shape.height() <= height();
            distinct.add(isShort ? shape : shapeOf(Ship.of(shape, Cell.of(0, 0))));
        }
        return List.copyOf(distinct);
    }

    /** {@return the board as a rules file has it, such as {@code 10x10} or {@code 9x8 hex}} */
    @Override
    public final String toString() {
        return width() + "x" + height()
                + (kind() == Kind.RECTANGLE ? "" : " " + kind().name().toLowerCase(Locale.ROOT));
    }
}
