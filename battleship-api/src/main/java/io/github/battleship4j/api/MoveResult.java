package io.github.battleship4j.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** A move with its answers: one line of a game's history. Both players may see it. */
@Value.Immutable
@ValueStyle
public abstract class MoveResult {
    MoveResult() {}

    /**
     * {@return an answered shot, volley or strike, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param shots one answer for each cell shot, in order; none for a resignation
     */
    public static MoveResult of(Move move, List<ShotResult> shots) {
        return ImmutableMoveResult.create(move, List.copyOf(shots), OptionalInt.empty(), List.of(), Optional.empty());
    }

    /**
     * {@return an answered scan, detection or range, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param decks the number that was told, as {@link #scanned} has it
     */
    public static MoveResult ofScan(Move move, int decks) {
        return ImmutableMoveResult.create(move, List.of(), OptionalInt.of(decks), List.of(), Optional.empty());
    }

    /**
     * {@return an answered {@linkplain Ability.Kind#REVEAL reveal}, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param decks the unhit decks that it covered, in any order
     */
    public static MoveResult ofReveal(Move move, List<Cell> decks) {
        List<Cell> sorted = Cell.sorted(decks);
        return ImmutableMoveResult.create(move, List.of(), OptionalInt.of(sorted.size()), sorted, Optional.empty());
    }

    /**
     * {@return a volley or a strike that was answered as a whole, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param totals the answer
     */
    public static MoveResult ofTotals(Move move, Totals totals) {
        return ImmutableMoveResult.create(move, List.of(), OptionalInt.empty(), List.of(), Optional.of(totals));
    }

    /** {@return what was called} */
    public abstract Move move();

    /** {@return the answer to each shot, in firing order; none for a scan, or where there are {@link #totals}} */
    public abstract List<ShotResult> shots();

    /**
     * {@return the number that answers an ability that only looks} It is the unhit decks in the area for a scan or a
     * reveal, 1 or 0 for a detection, and the steps for a range.
     */
    public abstract OptionalInt scanned();

    /** {@return the unhit decks that a {@linkplain Ability.Kind#REVEAL reveal} found, in reading order} */
    public abstract List<Cell> revealed();

    /** {@return the answer to a volley or a strike under {@link VolleyAnswer#TOTALS}} */
    public abstract Optional<Totals> totals();
}
