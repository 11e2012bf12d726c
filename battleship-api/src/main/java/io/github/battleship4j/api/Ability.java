package io.github.battleship4j.api;

import org.immutables.value.Value;

/** Something that a player may do, a limited number of times, instead of a turn's shots. */
@Value.Immutable
@ValueStyle
public abstract class Ability {
    /** What an ability does to its area. */
    public enum Kind {
        /** Shoots every cell not yet shot, as one volley. */
        STRIKE,
        /** Tells how many unhit decks there are, and passes the turn. It does not see mines. */
        SCAN
    }

    Ability() {}

    /**
     * {@return a strike with one charge}
     *
     * @param name what a move calls it
     * @param area the cells that it shoots
     */
    public static Ability strike(String name, Area area) {
        return ImmutableAbility.create(Require.name(name), Kind.STRIKE, area, 1);
    }

    /**
     * {@return a scan with one charge}
     *
     * @param name what a move calls it
     * @param area the cells that it looks at
     */
    public static Ability scan(String name, Area area) {
        return ImmutableAbility.create(Require.name(name), Kind.SCAN, area, 1);
    }

    /** {@return the name, which no other ability of the same side has in any case} */
    public abstract String name();

    /** {@return whether it strikes or scans} */
    public abstract Kind kind();

    /** {@return the cells that it covers} */
    public abstract Area area();

    /** {@return how many times it may be used} */
    public abstract int charges();

    /**
     * {@return this ability with another number of uses}
     *
     * @param charges at least 1
     */
    public final Ability withCharges(int charges) {
        return ImmutableAbility.copyOf(this)
                .replaceCharges(Require.inRange("a number of charges", charges, 1, Limits.CHARGES));
    }
}
