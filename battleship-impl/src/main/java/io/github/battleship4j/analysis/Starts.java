package io.github.battleship4j.analysis;

import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds layouts for chains to start from, each by a search of its own. */
@Mutable
final class Starts {
    private static final long FIRST_ATTEMPT = 2_000_000;
    private static final long FIRST_ATTEMPT_PER_TASK = 10_000;

    private final Puzzle puzzle;
    private final long work;
    private @Nullable FleetSource crowdedFleets;
    private boolean packs;
    private boolean isSolvable;
    private long attemptWork;
    private long spent;

    /** The work is for all starts together. */
    Starts(Puzzle puzzle, long work) {
        this.puzzle = puzzle;
        attemptWork = FIRST_ATTEMPT + FIRST_ATTEMPT_PER_TASK * (puzzle.piecesLeft() + puzzle.demands.length);
        // Without a start there is no answer at all, so even the smallest budget pays for a few attempts.
        this.work = Math.max(work, 8 * attemptWork);
    }

    /** Throws a {@link RuleViolationException} if there is no layout, and a {@link GaveUpException} if none is found. */
    int[] first(SplitMix64 random) {
        return next(random)
                .orElseThrow(
                        () -> new GaveUpException(
                                "no layout was found within " + work
                                        + " steps of work, and none was ruled out; the board may be too crowded, or an answer may be wrong"));
    }

    /** Nothing once the work is spent. */
    Optional<int[]> next(SplitMix64 random) {
        while (crowdedFleets == null && spent < work) {
            Repair repair = new Repair(puzzle, random, packs);
            Optional<int[]> layout = repair.find(Math.min(attemptWork, work / 4));
            spent += repair.work() + 1;
            if (layout.isPresent()) {
                isSolvable = true;
                return layout;
            }
            if (puzzle.answers.isEmpty()) {
                // Filling a crowded empty board, or proving that nothing does, is placement's trade.
                crowdedFleets = RandomFleetSource.source(puzzle.rules, puzzle.owner, FleetStyle.UNIFORM);
            } else if (!isSolvable) {
                tryHarderAfter(repair);
            }
        }
        return Optional.ofNullable(crowdedFleets)
                .map(fleets -> Muster.layoutOf(puzzle, fleets.draw(random.nextLong())));
    }

    private void tryHarderAfter(Repair failed) {
        if (Refutation.succeeds(puzzle, failed, attemptWork / 4)) {
            throw puzzle.refusal();
        }
        attemptWork = Math.min(attemptWork + attemptWork / 2, work);
        // Packed starts are much alike, so they are the last resort.
        packs = !packs && spent > work / 2;
    }
}
