package io.github.battleship4j.api;

import java.util.List;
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
        return ImmutableMoveResult.create(move, List.copyOf(shots), OptionalInt.empty());
    }

    /**
     * {@return an answered scan, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param decks how many unhit decks the scan covered
     */
    public static MoveResult ofScan(Move move, int decks) {
        return ImmutableMoveResult.create(move, List.of(), OptionalInt.of(decks));
    }

    /** {@return what was called} */
    public abstract Move move();

    /** {@return the answer to each shot, in order; a strike shoots in reading order, a scan shoots nothing} */
    public abstract List<ShotResult> shots();

    /** {@return how many unhit decks the area covered, if the move was a scan} */
    public abstract OptionalInt scanned();
}
