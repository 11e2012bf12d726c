package io.github.battleship4j.api;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.immutables.value.Value;

/** A kind of ship that the rules ask for, and how many of it. */
@Value.Immutable
@ValueStyle
public abstract class ShipClass {
    ShipClass() {}

    /**
     * {@return one straight ship with no name of its own; it is called by its length, as in {@code 3-decker}}
     *
     * @param length the number of decks
     */
    public static ShipClass of(int length) {
        return of(plainName(length), length);
    }

    /**
     * {@return one straight ship with a name}
     *
     * @param name what answers and messages call it
     * @param length the number of decks
     */
    public static ShipClass of(String name, int length) {
        return of(name, Shape.line(length));
    }

    /**
     * {@return one ship of any shape, which may be placed in its four rotations}
     *
     * @param name what answers and messages call it
     * @param shape its decks, and its vital cell if it has one
     */
    public static ShipClass of(String name, Shape shape) {
        boolean plainLine = shape.isStraight() && shape.vital().isEmpty();
        return ImmutableShipClass.create(
                Require.name(name), plainLine ? Shape.line(shape.size()) : shape, 1, false, 1, shape.size());
    }

    private static String plainName(int length) {
        return length + "-decker";
    }

    /** {@return the name, which no other class of the same side has in any case} */
    public abstract String name();

    /** {@return the shape as it was drawn; a plain straight ship lies across} */
    public abstract Shape shape();

    /** {@return how many ships of this class there are} */
    public abstract int count();

    /** {@return whether a ship may also be placed as its mirror image} */
    public abstract boolean isMirrorable();

    /** {@return the shots that one ship gives while it is afloat, under {@link Shots.Kind#PER_CLASS}; 1 unless changed} */
    public abstract int shots();

    /** {@return what sinking one ship scores; its decks unless changed} */
    public abstract int points();

    /**
     * {@return the shape's different orientations: the drawn one first, then clockwise, then mirrored} These are for a
     * rectangle with straight ships; {@link RuleSet#orientations} has those of any rules.
     */
    @Value.Derived
    @Value.Auxiliary
    public List<Shape> orientations() {
        return orientationsOn(Board.Kind.RECTANGLE);
    }

    final List<Shape> orientationsOn(Board.Kind kind) {
        Set<Shape> found = new LinkedHashSet<>();
        for (Shape start : isMirrorable() ? List.of(shape(), shape().mirroredOn(kind)) : List.of(shape())) {
            Shape turned = start;
            while (found.add(turned)) {
                turned = turned.rotatedOn(kind);
            }
        }
        return List.copyOf(found);
    }

    /** {@return the number of decks of one ship} */
    public final int size() {
        return shape().size();
    }

    /** {@return false for a plain straight ship that is called by its length} */
    public final boolean isNamed() {
        return !isPlainLine() || !name().equals(plainName(size()));
    }

    final boolean isPlainLine() {
        return shape().isStraight() && shape().vital().isEmpty();
    }

    /**
     * {@return this class with another number of ships}
     *
     * @param count at least 1
     */
    public final ShipClass withCount(int count) {
        return ImmutableShipClass.copyOf(this)
                .replaceCount(Require.inRange("what.ship-count", "a number of ships", count, 1, Limits.SHIPS));
    }

    /**
     * {@return this class with mirror images allowed or not}
     *
     * @param mirrorable true to let an L lie as a J too
     */
    public final ShipClass withMirrorable(boolean mirrorable) {
        return ImmutableShipClass.copyOf(this).replaceIsMirrorable(mirrorable);
    }

    /**
     * {@return this class with another share of a volley}
     *
     * @param shots at least 1 for each ship afloat
     */
    public final ShipClass withShots(int shots) {
        return ImmutableShipClass.copyOf(this)
                .replaceShots(Require.inRange("what.class-shots", "a class's shots", shots, 1, Limits.SHOTS_PER_TURN));
    }
    /**
     * {@return this class with another score}
     *
     * @param points at least 0 for each ship sunk
     */
    public final ShipClass withPoints(int points) {
        return ImmutableShipClass.copyOf(this)
                .replacePoints(Require.inRange("what.class-points", "a class's points", points, 0, Limits.POINTS));
    }
}
