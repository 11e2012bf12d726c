package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
        MoveResult unanswered = SharedShots.unanswered(move);
        return shots.isEmpty() ? unanswered : unanswered.withShots(shots);
    }

    /**
     * {@return an answered scan, detection or range, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param decks the number that was told, as {@link #scanned} has it
     */
    public static MoveResult ofScan(Move move, int decks) {
        return of(move, List.of()).withScanned(decks);
    }

    /**
     * {@return an answered {@linkplain Ability.Kind#REVEAL reveal}, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param decks the unhit decks that it covered, in any order
     */
    public static MoveResult ofReveal(Move move, List<Cell> decks) {
        return ofScan(move, Cell.sorted(decks).size()).withRevealed(decks);
    }

    /**
     * {@return a volley or a strike that was answered as a whole, for a {@link Sheet} to record}
     *
     * @param move what was called
     * @param totals the answer
     */
    public static MoveResult ofTotals(Move move, Totals totals) {
        return of(move, List.of()).withTotals(totals);
    }

    /** {@return what was called, without the cells of a {@linkplain PlayerView#secretMoves secret move}} */
    public abstract Move move();

    /** {@return the answer to each shot, in firing order; none for a scan, or where there are {@link #totals}} */
    public abstract List<ShotResult> shots();

    /**
     * {@return the number that answers an ability that only looks} It is the unhit decks in the area for a scan or a
     * reveal, 1 or 0 for a detection, and the steps for a range.
     */
    public abstract OptionalInt scanned();

    /** {@return the unhit decks that a {@linkplain Ability.Kind#REVEAL reveal} found, or the cells that an added rule shows, in reading order} */
    public abstract List<Cell> revealed();

    /** {@return the answer to a volley or a strike under {@link VolleyAnswer#TOTALS}} */
    public abstract Optional<Totals> totals();

    /** {@return what added rules tell of the whole move, in the order of the names} */
    public abstract Map<String, Integer> notes();

    /** {@return how many shots hit a ship, whether they were answered one by one or as totals} */
    public final int hits() {
        int hits = totals().isPresent() ? totals().get().hits() : 0;
        for (int at = 0; at < shots().size(); at++) {
            hits += shots().get(at).isHit() ? 1 : 0;
        }
        return hits;
    }

    /** {@return how many shots met a mine, whether they were answered one by one or as totals} */
    public final int mines() {
        int mines = totals().isPresent() ? totals().get().mines() : 0;
        for (int at = 0; at < shots().size(); at++) {
            mines += shots().get(at).outcome() == Outcome.MINE ? 1 : 0;
        }
        return mines;
    }

    /** {@return what the move adds towards {@link Limits#MOVES}: its shots, and at least 1} */
    @Value.Derived
    @Value.Auxiliary
    public int length() {
        int answers = totals().isPresent() ? totals().get().cells().size() : shots().size();
        return Math.max(Math.max(answers, move().cells().size()), 1);
    }

    /**
     * {@return this result with the same answers to another move}
     *
     * @param move what was called
     */
    public final MoveResult withMove(Move move) {
        return ImmutableMoveResult.copyOf(this).replaceMove(move);
    }

    /**
     * {@return this result with other answers to its shots}
     *
     * @param shots in firing order
     */
    public final MoveResult withShots(List<ShotResult> shots) {
        return ImmutableMoveResult.copyOf(this).replaceShots(List.copyOf(shots));
    }

    /**
     * {@return this result with one more shot answered}
     *
     * @param answer the last so far
     */
    public final MoveResult plus(ShotResult answer) {
        MoveResult shared = SharedShots.answered(this, answer);
        if (shared != null || shots().isEmpty()) {
            return shared != null ? shared : withShots(List.of(answer));
        }
        List<ShotResult> more = new ArrayList<>(shots());
        more.add(answer);
        return withShots(more);
    }

    /**
     * {@return this result with a number told}
     *
     * @param number as {@link #scanned} has it
     */
    public final MoveResult withScanned(int number) {
        return ImmutableMoveResult.copyOf(this).replaceScanned(OptionalInt.of(number));
    }

    /**
     * {@return this result with cells shown}
     *
     * @param cells in any order
     */
    public final MoveResult withRevealed(List<Cell> cells) {
        return ImmutableMoveResult.copyOf(this).replaceRevealed(Cell.sorted(cells));
    }

    /**
     * {@return this result with totals in place of its shots}
     *
     * @param totals the answer to them all
     */
    public final MoveResult withTotals(Totals totals) {
        return ImmutableMoveResult.copyOf(this).replaceShots(List.of()).replaceTotals(Optional.of(totals));
    }

    /**
     * {@return this result with a note}
     *
     * @param name a word of small Latin letters, or several joined by hyphens
     * @param value any number; 1 for a note that is only a word
     */
    public final MoveResult withNote(String name, int value) {
        return ImmutableMoveResult.copyOf(this).replaceNotes(Require.withNote(notes(), name, value));
    }
}
