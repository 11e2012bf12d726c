package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.immutables.value.Value;

/** A ship at its place on a board. Whether the rules allow it there is checked when it is placed. */
@Value.Immutable
@ValueStyle
public abstract class Ship {
    Ship() {}

    /**
     * {@return the straight ship from one cell to another}
     *
     * @param end either end, which becomes the stern
     * @param otherEnd the bow; the same cell for a single-decker
     * @throws RuleViolationException if the cells share neither a row nor a column
     */
    public static Ship between(Cell end, Cell otherEnd) {
        int across = Math.abs(end.column() - otherEnd.column());
        int down = Math.abs(end.row() - otherEnd.row());
        if (across > 0 && down > 0) {
            Message message = Message.of(
                    "ship.not-straight",
                    "{end}-{otherEnd} is not straight; a ship's ends share a row or a column",
                    end,
                    otherEnd);
            throw new RuleViolationException(
                    List.of(Violation.of(Violation.Kind.WRONG_SHAPE, message).withCells(List.of(end, otherEnd))));
        }
        Shape line = Shape.line(across + down + 1);
        List<Cell> cells =
                new ArrayList<>(of(down > 0 ? line.rotated() : line, end.compareTo(otherEnd) < 0 ? end : otherEnd)
                        .cells());
        cells.sort(end.compareTo(otherEnd) < 0 ? Comparator.naturalOrder() : Comparator.reverseOrder());
        return of(cells);
    }

    /**
     * {@return the ship that covers these cells}
     *
     * @param cells at least one, in any order
     */
    public static Ship of(Cell... cells) {
        return of(List.of(cells));
    }

    /**
     * {@return the ship that covers these cells}
     *
     * @param cells at least one, in any order
     */
    public static Ship of(Collection<Cell> cells) {
        List<Cell> sorted = Cell.sorted(cells);
        Require.inRange("what.ship-cells", "the number of a ship's cells", sorted.size(), 1, Limits.SHAPE_CELLS);
        int left = Cell.MAX_COORDINATE;
        int right = 0;
        for (Cell cell : sorted) {
            left = Math.min(left, cell.column());
            right = Math.max(right, cell.column());
        }
        int down = sorted.get(sorted.size() - 1).row() - sorted.get(0).row();
        Require.inRange("what.ship-length", "a ship's length", Math.max(right - left, down) + 1, 1, Limits.BOARD_SIDE);
        boolean isBackwards = cells instanceof List<Cell> given && sorted.size() > 1 && given.equals(reversed(sorted));
        return ImmutableShip.create(
                sorted,
                Optional.empty(),
                Optional.empty(),
                OptionalInt.empty(),
                isBackwards ? reversed(sorted) : List.of());
    }

    private static List<Cell> reversed(List<Cell> cells) {
        List<Cell> reversed = new ArrayList<>(cells);
        Collections.reverse(reversed);
        return List.copyOf(reversed);
    }

    /**
     * {@return a shape laid on the board, with its vital cell}
     *
     * @param shape usually one of {@link RuleSet#orientations}
     * @param topLeft where the top left corner of the box round the shape goes
     */
    public static Ship of(Shape shape, Cell topLeft) {
        UnaryOperator<Cell> move = cell -> Cell.of(topLeft.column() + cell.column(), topLeft.row() + cell.row());
        List<Cell> cells = new ArrayList<>(shape.cells());
        cells.replaceAll(move);
        return ImmutableShip.create(
                List.copyOf(cells), Optional.empty(), shape.vital().map(move), OptionalInt.empty(), List.of());
    }

    /** {@return the decks, in reading order} */
    public abstract List<Cell> cells();

    /**
     * {@return the name of the ship's class, if it is given} A ship without one takes the first class of its shape that
     * is still short. In a game, every ship of a {@linkplain ShipClass#isNamed named} class has it.
     */
    public abstract Optional<String> name();

    /**
     * {@return the deck where one hit sinks the ship, if it is given} It needs giving only where the shape leaves a
     * choice. In a game, every ship whose class has one has it.
     */
    public abstract Optional<Cell> vital();

    @Value.Auxiliary
    abstract OptionalInt givenHeading();

    /** The decks in the order of their class's drawing, unless that follows from the heading. */
    @Value.Auxiliary
    abstract List<Cell> parts();

    /**
     * {@return how many turns clockwise lead from its class's drawing to the way it lies} A straight ship's bow points right
     * at 0, and on squares down at 1, left at 2 and up at 3. Ships that differ only in this are equal.
     */
    public final int heading() {
        boolean isUpright =
                size() > 1 && cells().get(0).column() == cells().get(size() - 1).column() && shape().isStraight();
        return givenHeading().orElse((isUpright ? 1 : 0) + (parts().isEmpty() ? 0 : 2));
    }

    /**
     * {@return which deck of its class's drawing a cell is, from 0 in reading order} A straight ship counts from the stern.
     * A shaped one knows this once it is in a game.
     *
     * @param cell one of its cells
     * @throws RuleViolationException if the ship does not cover that cell
     */
    public final int part(Cell cell) {
        int part = (!parts().isEmpty() ? parts() : heading() < 2 ? cells() : reversed(cells())).indexOf(cell);
        if (part < 0) {
            throw Require.refusal(
                    Violation.Kind.WRONG_SHAPE, "ship.part-outside", "only a ship's own cells are parts of it");
        }
        return part;
    }

    /**
     * {@return this ship with a {@link #heading}} Whether it can lie so is checked when it is placed.
     *
     * @param turns from 0 to 3, or on hexagons to 5
     */
    public final Ship withHeading(int turns) {
        return ImmutableShip.copyOf(this)
                .replaceGivenHeading(OptionalInt.of(Require.inRange("what.heading", "a ship's heading", turns, 0, 5)))
                .replaceParts(List.of());
    }

    /** {@return the number of decks} */
    public final int size() {
        return cells().size();
    }

    /** {@return the shape, in the orientation in which the ship lies} */
    public final Shape shape() {
        return Shape.of(cells(), vital());
    }

    /**
     * {@return this ship as one of a certain class}
     *
     * @param name the name of the class, in any case
     */
    public final Ship withName(String name) {
        return ImmutableShip.copyOf(this).replaceName(Optional.of(Require.name(name)));
    }

    /**
     * {@return this ship with its vital cell given}
     *
     * @param vital one of its cells
     * @throws RuleViolationException if the ship does not cover that cell
     */
    public final Ship withVital(Cell vital) {
        if (!cells().contains(vital)) {
            throw Require.refusal(
                    Violation.Kind.WRONG_SHAPE,
                    "ship.vital-outside",
                    "a ship's vital cell must be one of its own cells");
        }
        return ImmutableShip.copyOf(this).replaceVital(Optional.of(vital));
    }

    /**
     * {@return the ship's place, such as {@code A1-D1} for a straight one or {@code A1+A2+B2} for any other}
     *
     * @param letters the agreed letters
     */
    public final String format(Letters letters) {
        if (size() > 1 && shape().isStraight()) {
            return letters.format(cells().get(0)) + "-" + letters.format(cells().get(size() - 1));
        }
        return cells().stream().map(letters::format).collect(Collectors.joining("+"));
    }

    @Override
    public final String toString() {
        return name().map(name -> name + " ").orElse("")
                + format(Letters.LATIN)
                + vital().map(cell -> "@" + cell).orElse("");
    }
}
