package io.github.battleship4j.bots;

import io.github.battleship4j.grid.Scratch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Decides whether a cell can hold a ship afloat, by looking for a whole fleet that puts one there and gives every
 * answer. One is usually found at the first attempt; where the search runs out of steps, the question stays open.
 */
@Scratch
final class Witness {
    enum Verdict {
        POSSIBLE,
        IMPOSSIBLE,
        UNKNOWN
    }

    private static final int STEPS_PER_CELL = 300_000;
    private static final int STEPS_PER_MOVE = 2_000_000;

    /** The search recurses once for each ship and mine. */
    private static final int MOST_PIECES = 200;

    private final Berths berths;
    private final Chart chart;
    private final int[] crowding;
    private final int[] unplaced;
    private final int[] unexplained;
    private final List<Integer> hardestCluesFirst = new ArrayList<>();
    private int stepsLeft;
    private int giveUpAt;

    Witness(Berths berths) {
        this.berths = berths;
        chart = berths.chart();
        crowding = new int[chart.grid().size()];
        unplaced = new int[chart.kinds().size()];
        int pieces = 0;
        for (Kind kind : chart.kinds()) {
            unplaced[kind.id()] = chart.hidden(kind);
            pieces += chart.hidden(kind);
        }
        stepsLeft = berths.isComplete() && pieces <= MOST_PIECES ? STEPS_PER_MOVE : 0;
        unexplained = new int[chart.clues().size()];
        for (int clue = 0; clue < unexplained.length; clue++) {
            unexplained[clue] = chart.clues().get(clue).decks();
            hardestCluesFirst.add(clue);
        }
        hardestCluesFirst.sort(Comparator.comparingInt(clue -> berths.explaining(clue).length));
    }

    /** Whether every further verdict will be {@code UNKNOWN}. */
    boolean isSpent() {
        return stepsLeft <= 0;
    }

    Verdict shipAt(int cell) {
        giveUpAt = Math.max(stepsLeft - STEPS_PER_CELL, 0);
        // Berths that explain the most are the likeliest to lead somewhere.
        for (boolean unseen : new boolean[] {false, true}) {
            for (int id : berths.through(cell)) {
                Berth berth = berths.get(id);
                if (berth.isAfloat() && berth.isUnseen() == unseen && completes(berth, 0, 0)) {
                    return Verdict.POSSIBLE;
                }
            }
        }
        return stepsLeft > giveUpAt ? Verdict.IMPOSSIBLE : Verdict.UNKNOWN;
    }

    private boolean completes(Berth berth, int nextClue, int nextBerth) {
        if (--stepsLeft <= giveUpAt || !fits(berth)) {
            return false;
        }
        place(berth, 1);
        boolean isFound = explainsCluesFrom(nextClue, nextBerth);
        place(berth, -1);
        return isFound;
    }

    private boolean explainsCluesFrom(int nextClue, int nextBerth) {
        for (int at = nextClue; at < unexplained.length; at++) {
            int clue = hardestCluesFirst.get(at);
            if (unexplained[clue] > 0) {
                for (int id : berths.explaining(clue)) {
                    if (completes(berths.get(id), at, 0)) {
                        return true;
                    }
                }
                return false;
            }
        }
        return hidesTheRestFrom(nextBerth);
    }

    /** Takes berths in ascending order only, so that no set of them is tried twice. */
    private boolean hidesTheRestFrom(int nextBerth) {
        int kind = 0;
        while (kind < unplaced.length && unplaced[kind] == 0) {
            kind++;
        }
        if (kind == unplaced.length) {
            return true;
        }
        for (int id = Math.max(nextBerth, firstOf(kind)); id < berths.size() && stepsLeft > giveUpAt; id++) {
            Berth berth = berths.get(id);
            if (berth.kind().id() > kind) {
                break;
            }
            if (completes(berth, unexplained.length, id + 1)) {
                return true;
            }
        }
        return false;
    }

    private int firstOf(int kind) {
        int low = 0;
        int high = berths.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (berths.get(middle).kind().id() < kind) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean fits(Berth berth) {
        for (int deck = 0; deck < berth.size(); deck++) {
            if (crowding[berth.cell(deck)] > 0) {
                return false;
            }
        }
        for (int clue : berth.clues()) {
            if (berth.decksIn(clue) > unexplained[clue]) {
                return false;
            }
        }
        return unplaced[berth.kind().id()] > 0;
    }

    private void place(Berth berth, int change) {
        stepsLeft -= berth.size();
        unplaced[berth.kind().id()] -= change;
        for (int clue : berth.clues()) {
            unexplained[clue] -= change;
        }
        for (int deck = 0; deck < berth.size(); deck++) {
            crowding[berth.cell(deck)] += change;
            for (int near : chart.tooNear(berth.cell(deck))) {
                crowding[near] += change;
            }
        }
    }
}
