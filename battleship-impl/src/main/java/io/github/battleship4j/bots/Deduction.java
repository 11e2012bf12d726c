package io.github.battleship4j.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Drops the berths that are possible alone, but not beside the ships that the hits belong to. */
final class Deduction {
    private static final int MOST_ROUNDS = 6;

    private final Berths berths;
    private final Chart chart;
    private final BitSet dropped = new BitSet();
    private final int[] coverage;

    private Deduction(Berths berths) {
        this.berths = berths;
        chart = berths.chart();
        coverage = new int[chart.grid().size()];
    }

    static Berths narrow(Berths berths) {
        if (berths.chart().clues().isEmpty()) {
            return berths;
        }
        Deduction deduction = new Deduction(berths);
        int before = -1;
        for (int round = 0; round < MOST_ROUNDS && deduction.dropped.cardinality() > before; round++) {
            before = deduction.dropped.cardinality();
            deduction.round();
        }
        return deduction.dropped.isEmpty() ? berths : deduction.survivors();
    }

    private void round() {
        int[] accountedFor = new int[chart.kinds().size()];
        BitSet accounting = new BitSet();
        for (int clue = 0; clue < chart.clues().size(); clue++) {
            int[] suspects = chart.clues().get(clue).hit().isPresent() ? suspectsOf(clue) : new int[0];
            if (suspects.length > 0) {
                keepOthersOffSharedCells(clue, suspects);
                account(suspects, accountedFor, accounting);
            }
        }
        for (int id = 0; id < berths.size(); id++) {
            Kind kind = berths.get(id).kind();
            if (accountedFor[kind.id()] >= chart.hidden(kind) && !accounting.get(id)) {
                dropped.set(id);
            }
        }
    }

    private int[] suspectsOf(int clue) {
        int[] suspects = berths.explaining(clue).clone();
        int count = 0;
        for (int id : suspects) {
            if (!dropped.get(id)) {
                suspects[count++] = id;
            }
        }
        return Arrays.copyOf(suspects, count);
    }

    /** A cell that every berth through a hit covers belongs to the ship that was hit. */
    private void keepOthersOffSharedCells(int clue, int[] suspects) {
        cover(suspects, 1);
        Berth any = berths.get(suspects[0]);
        for (int deck = 0; deck < any.size(); deck++) {
            if (coverage[any.cell(deck)] == suspects.length) {
                for (int id : berths.through(any.cell(deck))) {
                    if (Arrays.binarySearch(berths.get(id).clues(), clue) < 0) {
                        dropped.set(id);
                    }
                }
            }
        }
        cover(suspects, -1);
    }

    private void cover(int[] ids, int change) {
        for (int id : ids) {
            Berth berth = berths.get(id);
            for (int deck = 0; deck < berth.size(); deck++) {
                coverage[berth.cell(deck)] += change;
            }
        }
    }

    /** A hit that only one kind explains, and by no berth of a ship counted before, accounts for one more ship. */
    private void account(int[] suspects, int[] accountedFor, BitSet accounting) {
        int kind = berths.get(suspects[0]).kind().id();
        for (int id : suspects) {
            if (berths.get(id).kind().id() != kind || accounting.get(id)) {
                return;
            }
        }
        accountedFor[kind]++;
        for (int id : suspects) {
            accounting.set(id);
        }
    }

    private Berths survivors() {
        List<Berth> kept = new ArrayList<>();
        for (int id = dropped.nextClearBit(0); id < berths.size(); id = dropped.nextClearBit(id + 1)) {
            kept.add(berths.get(id));
        }
        return new Berths(chart, kept, berths.isComplete());
    }
}
