package io.github.battleship4j.analysis;

import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.grid.Scratch;
import io.github.battleship4j.placement.Fleets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds layouts for chains to start from, as independent of each other as the budget allows. */
@Scratch
final class Starts {
    private static final long FIRST_ATTEMPT = 2_000_000;
    private static final long FIRST_ATTEMPT_PER_TASK = 5_000;

    private final Puzzle puzzle;
    private final long work;
    private final List<int[]> found = new ArrayList<>();
    private @Nullable FleetSource crowdedFleets;
    private boolean packs;
    private long attemptWork;
    private long spent;

    Starts(Puzzle puzzle, long work) {
        this.puzzle = puzzle;
        attemptWork = FIRST_ATTEMPT + FIRST_ATTEMPT_PER_TASK * (puzzle.piecesLeft() + puzzle.demands.length);
        // Without a start there is no answer at all, so even the smallest budget pays for a few attempts.
        this.work = Math.max(work, 4 * attemptWork);
    }

    /** Throws a {@link RuleViolationException} if there is no layout, and a {@link GaveUpException} if none is found. */
    int[] next(Dice dice) {
        if (crowdedFleets != null) {
            return Muster.layoutOf(puzzle, crowdedFleets.draw(dice.nextLong()));
        }
        while (spent < work) {
            Repair repair = new Repair(puzzle, dice, packs);
            Optional<int[]> layout = repair.find(attemptWork);
            spent += repair.work() + 1;
            if (layout.isPresent()) {
                found.add(layout.get());
                return layout.get();
            }
            if (puzzle.answers.isEmpty()) {
                // Filling a crowded empty board, or proving that nothing does, is placement's trade.
                crowdedFleets = Fleets.source(puzzle.rules, puzzle.owner, FleetStyle.UNIFORM);
                return next(dice);
            }
            if (found.isEmpty()) {
                tryHarderAfter(repair);
            }
        }
        if (found.isEmpty()) {
            throw new GaveUpException("no layout was found within " + work + " steps of work, and none was ruled out;"
                    + " the board may be too crowded, or an answer may be wrong");
        }
        return found.get(dice.below(found.size()));
    }

    private void tryHarderAfter(Repair failed) {
        if (Refutation.succeeds(puzzle, failed, attemptWork / 4)) {
            throw puzzle.refusal();
        }
        attemptWork *= packs ? 3 : 1;
        packs = !packs;
    }
}
