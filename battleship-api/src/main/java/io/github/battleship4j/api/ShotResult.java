package io.github.battleship4j.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The answer to one shot. It holds what the rules tell and no more, so it is safe to send to both players. */
@Value.Immutable
@ValueStyle
public abstract class ShotResult {
    ShotResult() {}

    /**
     * {@return an answer that was given elsewhere, for a {@link Sheet} to record}
     *
     * @param shooter who fired
     * @param cell the target
     * @param outcome what the other side said
     */
    public static ShotResult of(Player shooter, Cell cell, Outcome outcome) {
        return SharedShots.answer(shooter, cell, outcome);
    }

    /**
     * {@return the miss that answers a second shot at a cell}
     *
     * @param shooter who fired
     * @param cell the target
     */
    public static ShotResult wasted(Player shooter, Cell cell) {
        return ImmutableShotResult.copyOf(of(shooter, cell, Outcome.MISS)).replaceIsWasted(true);
    }

    /** {@return who fired} */
    public abstract Player shooter();

    /** {@return the target} */
    public abstract Cell cell();

    /** {@return what the shot found} */
    public abstract Outcome outcome();

    /** {@return the name of the class of the ship that was hit, where the rules tell it} */
    public abstract Optional<String> shipName();

    /** {@return the cells of the ship that sank, in reading order, where the rules show them; otherwise none} */
    public abstract List<Cell> shipCells();

    /**
     * {@return the cells of a sunk ship that is shown, or of a mine, with those round it where nothing else can lie}
     * They are in reading order and include cells shot before, but no islands. Any other answer settles none.
     */
    public abstract List<Cell> settled();

    /** {@return whether the cell had been shot before, so that this miss tells nothing} */
    public abstract boolean isWasted();

    /** {@return whether this is a miss next to a deck, where the rules tell that} */
    public abstract boolean isNear();

    /** {@return how many of a miss's eight neighbours hold a deck, under {@link NearMiss#COUNTED}, unless it is wasted} */
    public abstract OptionalInt nearDecks();

    /** {@return what added rules tell of this shot, in the order of the names} */
    public abstract Map<String, Integer> notes();

    /** {@return whether the shot found a ship, sunk or not} */
    public final boolean isHit() {
        return outcome() == Outcome.HIT || outcome() == Outcome.SUNK;
    }

    /**
     * {@return this answer with the ship named}
     *
     * @param name the name of its class
     */
    public final ShotResult withShipName(String name) {
        return ImmutableShotResult.copyOf(this).replaceShipName(Optional.of(Require.name(name)));
    }

    /**
     * {@return this answer with the sunk ship shown}
     *
     * @param cells all its cells, in reading order
     */
    public final ShotResult withShipCells(List<Cell> cells) {
        return ImmutableShotResult.copyOf(this).replaceShipCells(List.copyOf(cells));
    }

    /**
     * {@return this answer with the cells that it {@linkplain #settled settles}}
     *
     * @param rules those that say how close pieces may lie
     */
    public final ShotResult settledUnder(RuleSet rules) {
        List<Cell> piece = outcome() == Outcome.MINE ? List.of(cell()) : shipCells();
        return ImmutableShotResult.copyOf(this)
                .replaceSettled(rules.settledBy(piece, shooter().opponent()));
    }

    /**
     * {@return this answer with a note}
     *
     * @param name a word of small Latin letters, or several joined by hyphens
     * @param value any number; 1 for a note that is only a word
     */
    public final ShotResult withNote(String name, int value) {
        return ImmutableShotResult.copyOf(this).replaceNotes(Require.withNote(notes(), name, value));
    }

    /**
     * {@return this miss as a near one, or not}
     *
     * @param near whether a neighbour holds a deck
     */
    public final ShotResult withNear(boolean near) {
        return ImmutableShotResult.copyOf(this).replaceIsNear(near);
    }
    /**
     * {@return this miss with its neighbours counted, and near unless there are none}
     *
     * @param decks from 0 to 8
     */
    public final ShotResult withNearDecks(int decks) {
        return ImmutableShotResult.copyOf(this)
                .replaceNearDecks(OptionalInt.of(
                        Require.inRange("what.near-decks", "the number of decks next to a miss", decks, 0, 8)))
                .replaceIsNear(decks > 0);
    }
}
