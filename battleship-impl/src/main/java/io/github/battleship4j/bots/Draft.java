package io.github.battleship4j.bots;

import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A fleet that a search lays out berth by berth, with the steps that the search has left. */
@Mutable
final class Draft {
    static final int NONE = -1;

    /** A search recurses once for each ship and mine, so it gets no steps for a fleet larger than this. */
    private static final int MOST_PIECES = 200;

    private final Chart chart;
    private final int[] crowding;
    private final int[] unplaced;
    private final int[] unexplained;
    private final int[] hardestCluesFirst;
    private int stepsLeft;

    Draft(Berths berths, int steps) {
        chart = berths.chart();
        crowding = new int[chart.grid().size()];
        unplaced = new int[chart.kinds().size()];
        int pieces = 0;
        for (Kind kind : chart.kinds()) {
            unplaced[kind.id()] = chart.hidden(kind);
            pieces += chart.hidden(kind);
        }
        stepsLeft = berths.isComplete() && pieces <= MOST_PIECES ? steps : 0;
        unexplained = new int[chart.clues().size()];
        List<Integer> clues = new ArrayList<>();
        for (int clue = 0; clue < unexplained.length; clue++) {
            unexplained[clue] = chart.clues().get(clue).decks();
            clues.add(clue);
        }
        clues.sort(Comparator.comparingInt(clue -> berths.explaining(clue).length));
        hardestCluesFirst = new int[clues.size()];
        Arrays.setAll(hardestCluesFirst, clues::get);
    }

    int stepsLeft() {
        return stepsLeft;
    }

    /** Of the clues whose decks are not all laid out, the one with the fewest berths; else {@link #NONE}. */
    int nextClue() {
        for (int clue : hardestCluesFirst) {
            stepsLeft--;
            if (unexplained[clue] > 0) {
                return clue;
            }
        }
        return NONE;
    }

    /** The first kind that is not all laid out; else {@link #NONE}. */
    int nextKind() {
        for (int kind = 0; kind < unplaced.length; kind++) {
            if (unplaced[kind] > 0) {
                return kind;
            }
        }
        return NONE;
    }

    int unplaced(Kind kind) {
        return unplaced[kind.id()];
    }

    /** Lays a ship or a mine in a berth, unless none is left, or it is too near another or too much for a clue. */
    boolean tryPlace(Berth berth) {
        stepsLeft--;
        if (unplaced(berth.kind()) == 0) {
            return false;
        }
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
        stepsLeft -= berth.size();
        change(berth, 1);
        return true;
    }

    void remove(Berth berth) {
        change(berth, -1);
    }

    private void change(Berth berth, int ships) {
        unplaced[berth.kind().id()] -= ships;
        for (int clue : berth.clues()) {
            unexplained[clue] -= ships;
        }
        for (int deck = 0; deck < berth.size(); deck++) {
            crowding[berth.cell(deck)] += ships;
            for (int near : chart.tooNear(berth.cell(deck))) {
                crowding[near] += ships;
            }
        }
    }
}
