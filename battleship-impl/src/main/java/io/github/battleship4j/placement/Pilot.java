package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Optional;

/**
 * Estimates what a draw in a {@link Lottery} costs. It plays tries without blanks, and multiplies up the
 * chance that each would have had with them. Its random are fixed, so the verdict belongs to the puzzle and not to a seed.
 */
@Mutable
final class Pilot {

    private static final long PILOT_WORK = 2_000_000;
    private static final int MOST_TRIES = 1024;
    /** Several tries must succeed, so that one lucky try cannot promise too much. */
    private static final int LEAST_LAYOUTS = 4;

    private final Puzzle puzzle;
    private final Lottery lottery;
    private final SplitMix64 random = new SplitMix64(0);
    private Optional<List<Place>> layout = Optional.empty();
    private int layouts;
    private double sumOfChances;
    private double sumOfWork;

    Pilot(Puzzle puzzle, Lottery lottery) {
        this.puzzle = puzzle;
        this.lottery = lottery;
    }

    /** The mean work of a draw, or infinity; it stops at the first estimate that is good enough, which errs high. */
    double workOfDraw(double goodEnough) {
        long workOfTry = 1;
        for (Round round : lottery.rounds()) {
            workOfTry += round.kind().work();
        }
        long planned = Math.max(Math.min(PILOT_WORK / workOfTry, MOST_TRIES), LEAST_LAYOUTS);
        double estimate = Double.POSITIVE_INFINITY;
        for (int tries = 1; tries <= planned && estimate > goodEnough; tries++) {
            play();
            if (layouts >= LEAST_LAYOUTS) {
                // The tries still to come count as lost.
                estimate = (sumOfWork / tries) / (sumOfChances / planned);
            }
        }
        return estimate;
    }

    private void play() {
        Water water = new Water(puzzle);
        double chance = 1;
        for (Round round : lottery.rounds()) {
            sumOfWork += chance * round.kind().poses().get(0).work();
            int places = water.drop(round.kind(), random);
            if (places == 0) {
                return;
            }
            chance *= (double) places / round.tickets();
        }
        sumOfChances += chance;
        layouts++;
        layout = Optional.of(water.layout());
    }

    /** A whole layout, if the pilot came upon one. */
    Optional<List<Place>> layout() {
        return layout;
    }
}
