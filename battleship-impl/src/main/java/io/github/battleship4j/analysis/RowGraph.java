package io.github.battleship4j.analysis;

import java.util.Arrays;

/**
 * Every way across one row. A node is a frontier at a column, and an edge places a piece there or nothing. Each node has a
 * table with the blocks of the {@link Stock} that it can have, and the tables lie in one array: those that enter the row
 * come first, and those that leave it last.
 */
final class RowGraph {
    static final int NOTHING = -1;

    private final Stock stock;
    private final Stock.Change[] changeOfSpot;
    private final long[] blocks;
    private final int[] tableAt;
    private final int[] firstEdge;
    private final int[] targets;
    private final int[] spots;
    private final int entering;

    /** What travels along the edges. */
    interface Flow {
        /** Entries of a node's table lead, by a piece on this spot or by {@link #NOTHING}, to entries of a later one. */
        void carry(int spot, int from, int to, int length);
    }

    /** The changes are indexed by spot plus one. Nodes that leave the row have no edges. */
    RowGraph(
            Stock stock,
            Stock.Change[] changeOfSpot,
            long[] blocks,
            int entering,
            int[] firstEdge,
            int[] targets,
            int[] spots) {
        this.stock = stock;
        this.changeOfSpot = changeOfSpot;
        this.blocks = blocks;
        this.entering = entering;
        this.firstEdge = firstEdge;
        this.targets = targets;
        this.spots = spots;
        tableAt = new int[blocks.length + 1];
        for (int node = 0; node < blocks.length; node++) {
            tableAt[node + 1] = tableAt[node] + Long.bitCount(blocks[node]) * stock.blockSize;
        }
    }

    long bytes() {
        return 16L * blocks.length + 8L * targets.length;
    }

    /** The number of entries in all tables. */
    int entries() {
        return tableAt[blocks.length];
    }

    int enteringEntries() {
        return tableAt[entering];
    }

    int leavingEntries() {
        return entries() - firstLeavingEntry();
    }

    int tableOf(int node) {
        return tableAt[node];
    }

    int firstLeavingNode() {
        return firstEdge.length - 1;
    }

    int firstLeavingEntry() {
        return tableAt[firstLeavingNode()];
    }

    /** After the last row there is at most one frontier. Returns whether its first entry is that with nothing left. */
    boolean leavesWithAllPlaced() {
        return firstLeavingNode() < blocks.length && (blocks[firstLeavingNode()] & 1) != 0;
    }

    /** Hands over neighbouring blocks in one piece: they are neighbours in the target's table too. */
    void followEdgesOf(int node, Flow flow) {
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            int spot = spots[edge];
            Stock.Change change = changeOfSpot[spot + 1];
            long moving = blocks[node] & change.from();
            while (moving != 0) {
                long lowest = moving & -moving;
                long run = moving & ~(moving + lowest);
                moving ^= run;
                int from = entryOf(node, lowest);
                int to = entryOf(targets[edge], lowest >>> change.blocks());
                int length = Long.bitCount(run) * stock.blockSize;
                if (change.entries() == 0) {
                    flow.carry(spot, from, to, length);
                } else {
                    for (int done = 0; done < length; done += change.period()) {
                        flow.carry(spot, from + done + change.entries(), to + done, change.period() - change.entries());
                    }
                }
            }
        }
    }

    private int entryOf(int node, long block) {
        return tableAt[node] + Long.bitCount(blocks[node] & (block - 1)) * stock.blockSize;
    }

    /** The node whose table holds an entry. */
    int nodeOf(int entry) {
        int found = Arrays.binarySearch(tableAt, entry);
        return found >= 0 ? found : -found - 2;
    }
}
