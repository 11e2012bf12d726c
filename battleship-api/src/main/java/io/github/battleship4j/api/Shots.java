package io.github.battleship4j.api;

import org.immutables.value.Value;

/** How many shots a turn has. A volley is smaller only where fewer cells, or less ammunition, remain. */
@Value.Immutable
@ValueStyle
public abstract class Shots {
    /** What the number goes by. */
    public enum Kind {
        /** Nothing: it is always the {@link #count}. */
        FIXED,
        /** One for each own ship afloat. */
        PER_SHIP,
        /** One for each own deck not yet hit. */
        PER_DECK,
        /** One for each deck of the largest own ship afloat. */
        LARGEST_SHIP,
        /** The {@link ShipClass#shots} of all own ships afloat. */
        PER_CLASS,
        /** One for each enemy ship afloat. */
        PER_ENEMY_SHIP
    }

    Shots() {}

    /**
     * {@return the same number in every turn}
     *
     * @param count at least 1, which is checked when it joins a rule set
     */
    public static Shots of(int count) {
        return ImmutableShots.create(Kind.FIXED, count);
    }

    /**
     * {@return a number that goes by the fleets}
     *
     * @param kind what it goes by; {@link Kind#FIXED} gives one shot
     */
    public static Shots of(Kind kind) {
        return ImmutableShots.create(kind, 1);
    }

    /** {@return what the number goes by} */
    public abstract Kind kind();

    /** {@return the number, where it is {@link Kind#FIXED}; otherwise 1, the least that a turn can have} */
    public abstract int count();
}
