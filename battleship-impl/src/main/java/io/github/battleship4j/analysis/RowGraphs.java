package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;

/**
 * The graphs of all rows of a sweep. They are built once before anything is counted, which shows early whether the budget
 * will do and how large the tables must be. They are kept if there is room, and otherwise built again at each visit.
 */
@Mutable
final class RowGraphs {
    final SweepOrder order;
    final RemainingShipsIndex remaining;

    private final RowBuilder builder;
    private final CountBudget budget;
    private final List<RowGraph> kept = new ArrayList<>();
    private long graphBytes;
    private int mostEntries;
    private int mostEntering;
    private int longestFrontiers;

    /** A row with the frontiers that enter it. Those are not needed, and so left out, where the graphs are kept. */
    static final class Entrance {
        final int row;
        private final long[] frontiers;

        private Entrance(int row, long[] frontiers) {
            this.row = row;
            this.frontiers = frontiers;
        }
    }

    /** A row's graph, and the way into the next row. */
    record Crossing(RowGraph graph, Entrance next) {}

    /** Throws a {@link GaveUpException} if so many passes over the rows would break the budget. */
    RowGraphs(SweepOrder order, CountBudget budget, int passes) {
        this.budget = budget;
        builder = new RowBuilder(order, budget, passes);
        this.order = order;
        remaining = builder.remaining;
        long before = budget.limit().left();
        long[] frontiers = builder.beforeFirstRow();
        for (int row = 0; row < order.rows; row++) {
            RowGraph graph = builder.build(row, frontiers);
            frontiers = builder.leaving();
            mostEntries = Math.max(mostEntries, graph.entries());
            mostEntering = Math.max(mostEntering, graph.enteringEntries());
            longestFrontiers = Math.max(longestFrontiers, frontiers.length);
            graphBytes += graph.bytes();
            kept.add(graph);
            if (graphBytes > builder.spareBytes() / 2) {
                kept.clear();
            }
        }
        budget.limit().spend(builder.spent() - (before - budget.limit().left()));
    }

    boolean areKept() {
        return !kept.isEmpty();
    }

    /** The length of an array that holds the tables of any row. */
    int mostEntries() {
        return mostEntries;
    }

    /** The work of all the passes that were announced. */
    long work() {
        return builder.spent();
    }

    /** The memory that is left beside the graphs and the tables of one row. */
    long spareBytes() {
        return builder.spareBytes() - (areKept() ? graphBytes : 0);
    }

    /** The most memory that an entrance takes with its tables. */
    long entranceBytes() {
        return (long) Long.BYTES * (mostEntering + (areKept() ? 0 : longestFrontiers));
    }

    GaveUpException exceeded() {
        return budget.exceeded();
    }

    Entrance first() {
        return new Entrance(0, builder.beforeFirstRow());
    }

    Crossing cross(Entrance entrance) {
        int row = entrance.row;
        if (areKept()) {
            return new Crossing(kept.get(row), new Entrance(row + 1, new long[0]));
        }
        RowGraph graph = builder.build(row, entrance.frontiers);
        return new Crossing(graph, new Entrance(row + 1, builder.leaving()));
    }
}
