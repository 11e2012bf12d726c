package io.github.battleship4j.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.immutables.value.Value;

/** Something that a player may do instead of a turn's shots. */
@Value.Immutable
@ValueStyle
public abstract class Ability {
    /** What an ability does to its area. */
    public enum Kind {
        /** Shoots every cell not yet shot, as one volley. */
        STRIKE,
        /** Tells how many unhit decks there are, and passes the turn. It does not see mines. */
        SCAN,
        /** A scan that tells only whether there is an unhit deck. */
        DETECT,
        /** A scan that tells which cells are unhit decks. */
        REVEAL,
        /** Has no area, and tells the {@linkplain Board#distance steps} from the aim to the nearest unhit deck. */
        RANGE,
        /** A strike that shoots its cells in order, and stops at the first ship or mine. */
        RUN;

        /** {@return whether such an ability fires shots; every other only looks, and passes the turn} */
        public boolean shoots() {
            return this == STRIKE || this == RUN;
        }
    }

    Ability() {}

    /**
     * {@return a strike with one charge}
     *
     * @param name what a move calls it
     * @param area the cells that it shoots
     */
    public static Ability strike(String name, Area area) {
        return of(name, Kind.STRIKE, area);
    }

    /**
     * {@return a scan with one charge}
     *
     * @param name what a move calls it
     * @param area the cells that it looks at
     */
    public static Ability scan(String name, Area area) {
        return of(name, Kind.SCAN, area);
    }

    /**
     * {@return a range finder with one charge}
     *
     * @param name what a move calls it
     */
    public static Ability range(String name) {
        return of(name, Kind.RANGE, Area.box(1, 1));
    }

    /**
     * {@return an ability of any kind, with one charge}
     *
     * @param name what a move calls it
     * @param kind what it does
     * @param area the cells that it covers; {@link Kind#RANGE} ignores it
     */
    public static Ability of(String name, Kind kind, Area area) {
        Objects.requireNonNull(area);
        return ImmutableAbility.create(
                Require.name(name), kind, kind == Kind.RANGE ? Area.box(1, 1) : area, 1, false, Optional.empty());
    }

    /** {@return the name, which no other ability of the same side has in any case} */
    public abstract String name();

    /** {@return what it does} */
    public abstract Kind kind();

    /** {@return the cells that it covers; for {@link Kind#RANGE}, only the aim} */
    public abstract Area area();

    /** {@return how many times it may be used; {@link Integer#MAX_VALUE} if it {@link #isUnlimited}} */
    public abstract int charges();

    /** {@return whether a move may turn its area} */
    public abstract boolean isTurnable();

    /** {@return the class of the own ships with the last of which it is lost, if there is one} */
    public abstract Optional<String> from();

    /** {@return whether it is never used up} */
    public final boolean isUnlimited() {
        return charges() == Integer.MAX_VALUE;
    }

    /**
     * {@return the cells of the board that a use covers, shot or not, without islands, in firing order} That is reading
     * order, turned with the area: after one quarter turn a row runs down, and after two from right to left.
     *
     * @param aim the cell that it is aimed at
     * @param quarterTurns clockwise, from 0 to 3, as in {@link Move#quarterTurns}
     * @param rules the rules that give the board
     */
    public final List<Cell> cellsAt(Cell aim, int quarterTurns, RuleSet rules) {
        return area().cellsAt(aim, Require.turns(quarterTurns, rules.board().sides()), rules);
    }

    /**
     * {@return this ability with another number of uses}
     *
     * @param charges at least 1
     */
    public final Ability withCharges(int charges) {
        return ImmutableAbility.copyOf(this)
                .replaceCharges(Require.inRange("what.charges", "a number of charges", charges, 1, Limits.CHARGES));
    }

    /** {@return this ability with no limit to its uses} */
    public final Ability withUnlimitedCharges() {
        return ImmutableAbility.copyOf(this).replaceCharges(Integer.MAX_VALUE);
    }

    /**
     * {@return this ability with an area that a move may turn, or not}
     *
     * @param turnable true to let a row be a column too, or run backwards; {@link Kind#RANGE} ignores it
     */
    public final Ability withTurnable(boolean turnable) {
        return ImmutableAbility.copyOf(this).replaceIsTurnable(turnable && kind() != Kind.RANGE);
    }
    /**
     * {@return this ability as one that is lost when the last ship of a class sinks}
     *
     * @param shipClass the name of one of the owner's classes, in any case
     */
    public final Ability withFrom(String shipClass) {
        return ImmutableAbility.copyOf(this).replaceFrom(Optional.of(Require.name(shipClass)));
    }
}
