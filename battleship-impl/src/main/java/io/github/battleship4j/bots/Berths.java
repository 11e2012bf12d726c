package io.github.battleship4j.bots;

import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** The places where the hidden ships and mines could lie, numbered from 0 in the order of their kinds. */
final class Berths {
    /** The most decks that are looked at for one move. It lets a classic fleet have a board of 100 by 100. */
    private static final int BUDGET = 200_000;

    private final Chart chart;
    private final List<Berth> berths;
    private final boolean isComplete;
    private final int[][] byCell;
    private final int[][] byClue;
    private final int[] unseen;
    private final int[] firstOfKind;

    Berths(Chart chart, List<Berth> berths, boolean isComplete) {
        this.chart = chart;
        this.berths = berths;
        this.isComplete = isComplete;
        unseen = new int[chart.kinds().size()];
        firstOfKind = new int[unseen.length + 1];
        for (Berth berth : berths) {
            unseen[berth.kind().id()] += berth.isUnseen() ? 1 : 0;
            firstOfKind[berth.kind().id() + 1]++;
        }
        for (int kind = 0; kind < unseen.length; kind++) {
            firstOfKind[kind + 1] += firstOfKind[kind];
        }
        byCell = indexByCell();
        byClue = new int[chart.clues().size()][];
        Arrays.setAll(byClue, clue -> shipsThrough(chart.clues().get(clue).cells()));
    }

    static Berths of(Chart chart, SplitMix64 random) {
        return Deduction.narrow(BerthFinder.find(chart, random, BUDGET));
    }

    private int[][] indexByCell() {
        int[] counts = new int[chart.grid().size()];
        for (Berth berth : berths) {
            for (int deck = 0; deck < berth.size(); deck++) {
                counts[berth.cell(deck)]++;
            }
        }
        int[] none = {};
        int[][] index = new int[counts.length][];
        Arrays.setAll(index, cell -> counts[cell] == 0 ? none : new int[counts[cell]]);
        for (int id = size() - 1; id >= 0; id--) {
            Berth berth = get(id);
            for (int deck = 0; deck < berth.size(); deck++) {
                int cell = berth.cell(deck);
                index[cell][--counts[cell]] = id;
            }
        }
        return index;
    }

    private int[] shipsThrough(List<Integer> cells) {
        if (cells.size() == 1 && chart.isShot(cells.get(0))) {
            return byCell[cells.get(0)];
        }
        BitSet ids = new BitSet();
        for (int cell : cells) {
            for (int id : byCell[cell]) {
                ids.set(id, !get(id).isUnseen());
            }
        }
        return ids.stream().toArray();
    }

    Chart chart() {
        return chart;
    }

    /** False if there were too many berths to list, so that one which is missing proves nothing. */
    boolean isComplete() {
        return isComplete;
    }

    int size() {
        return berths.size();
    }

    Berth get(int id) {
        return berths.get(id);
    }

    List<Berth> all() {
        return berths;
    }

    /** Where the berths of a kind begin; they end where those of the next begin, also after the last kind. */
    int firstOf(int kind) {
        return firstOfKind[kind];
    }

    /** The numbers of the berths that cover a cell, ascending. */
    int[] through(int cell) {
        return byCell[cell];
    }

    /** The numbers of the berths that hold some of a clue's decks, ascending. */
    int[] explaining(int clue) {
        return byClue[clue];
    }

    /** How many berths of a kind no hit or scan has met. */
    int unseen(Kind kind) {
        return unseen[kind.id()];
    }

    /** The cells that are not shot and where a ship afloat could lie, as a set of the caller's own. */
    BitSet openCells() {
        BitSet open = new BitSet();
        for (int cell = 0; cell < byCell.length; cell++) {
            if (!chart.isShot(cell) && anyThrough(cell, Berth::isAfloat)) {
                open.set(cell);
            }
        }
        return open;
    }

    boolean anyThrough(int cell, Predicate<Berth> test) {
        for (int id : byCell[cell]) {
            if (test.test(get(id))) {
                return true;
            }
        }
        return false;
    }

    /** The berths that a volley's earlier shots would find if nothing else had. */
    BitSet unseenThrough(BitSet cells) {
        BitSet ids = new BitSet();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int id : byCell[cell]) {
                ids.set(id, get(id).isUnseen());
            }
        }
        return ids;
    }
}
