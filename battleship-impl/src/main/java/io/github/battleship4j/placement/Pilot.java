package io.github.battleship4j.placement;

import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.grid.Scratch;
import io.github.battleship4j.placement.Lottery.Round;
import java.util.List;
import java.util.Optional;

/**
 * Finds out whether a {@link Lottery} wins often enough to be used. It plays tries without blanks, and multiplies up the
 * chance that each would have had with them. Its dice are fixed, so the verdict belongs to the puzzle and not to a seed.
 */
@Scratch
final class Pilot {
    /** The most that a draw may be expected to cost. */
    private static final double DRAW_WORK = 2e7;

    private static final long PILOT_WORK = 2_000_000;
    private static final int MOST_TRIES = 1024;
    /** Several tries must succeed, so that one lucky try cannot promise too much. */
    private static final int LEAST_LAYOUTS = 4;

    private final Puzzle puzzle;
    private final Lottery lottery;
    private final Dice dice = new Dice(0);
    private Optional<List<Place>> layout = Optional.empty();
    private int layouts;
    private double sumOfChances;
    private double sumOfWork;

    Pilot(Puzzle puzzle, Lottery lottery) {
        this.puzzle = puzzle;
        this.lottery = lottery;
    }

    boolean approves() {
        long workOfTry = 1;
        for (Round round : lottery.rounds()) {
            workOfTry += round.kind().work();
        }
        long planned = Math.max(Math.min(PILOT_WORK / workOfTry, MOST_TRIES), LEAST_LAYOUTS);
        for (int tries = 1; tries <= planned; tries++) {
            play();
            // The tries still to come can only add to the sum, so a good verdict need not wait for them.
            if (layouts >= LEAST_LAYOUTS && sumOfChances / planned * DRAW_WORK >= sumOfWork / tries) {
                return true;
            }
        }
        return false;
    }

    private void play() {
        Water water = new Water(puzzle);
        double chance = 1;
        for (Round round : lottery.rounds()) {
            sumOfWork += chance * round.kind().poses().get(0).work();
            int places = water.drop(round.kind(), dice);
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
