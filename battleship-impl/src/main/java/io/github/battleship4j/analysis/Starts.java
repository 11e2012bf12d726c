package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.grid.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds layouts for chains to start from, as independent of each other as the budget allows. */
@Scratch
final class Starts {
    private static final long FIRST_ATTEMPT = 2_000_000;

    private final Puzzle puzzle;
    private final long work;
    private final List<int[]> found = new ArrayList<>();
    private boolean packs;
    private long attemptWork;
    private long spent;

    Starts(Puzzle puzzle, long work) {
        this.puzzle = puzzle;
        this.work = work;
        attemptWork = FIRST_ATTEMPT + 5_000L * (puzzle.piecesLeft() + puzzle.demands.length);
    }

    /** Throws a {@link RuleViolationException} if there is no layout, and a {@link GaveUpException} if none is found. */
    int[] next(Dice dice) {
        if (found.isEmpty()) {
            found.add(first(dice));
            return found.get(0);
        }
        while (spent < work) {
            Repair repair = new Repair(puzzle, dice, packs);
            Optional<int[]> layout = repair.find(attemptWork);
            spent += repair.work() + 1;
            if (layout.isPresent()) {
                found.add(layout.get());
                return layout.get();
            }
        }
        return found.get(dice.below(found.size()));
    }

    private int[] first(Dice dice) {
        do {
            Repair repair = new Repair(puzzle, dice, packs);
            Optional<int[]> layout = repair.find(attemptWork);
            spent += repair.work();
            if (layout.isPresent()) {
                return layout.get();
            }
            if (Refutation.succeeds(puzzle, repair, attemptWork / 4)) {
                throw puzzle.refusal();
            }
            attemptWork *= packs ? 3 : 1;
            packs = !packs;
        } while (spent < work || packs);
        throw new GaveUpException("no layout was found within " + work + " steps of work, and none was ruled out;"
                + " the board may be too crowded, or an answer may be wrong");
    }
}
