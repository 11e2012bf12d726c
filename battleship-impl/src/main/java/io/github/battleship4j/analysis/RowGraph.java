package io.github.battleship4j.analysis;

import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;

/**
 * Every way across one row. A node is a frontier at a column, and an edge places a piece there or nothing. Each node has a
 * table with the blocks of the {@link RemainingShipsIndex} that it can have, and the tables lie in one array: those that enter the row
 * come first, and those that leave it last.
 */
final class RowGraph {
    static final int NOTHING = -1;

    private final RemainingShipsIndex remaining;
    private final RemainingShipsIndex.Change[] changeOfCandidate;
    // The halves of each node's blocks. They are apart because JavaScript has no quick long.
    private final int[] low;
    private final int[] high;

    private final int[] tableAt;
    private final int[] firstEdge;
    private final int[] targets;
    private final int[] candidates;
    private final int entering;

    /** What travels along the edges. */
    interface Flow {
        /** Entries of a node's table lead, by a piece on this candidate or by {@link #NOTHING}, to entries of a later one. */
        void carry(int candidate, int from, int to, int length);
    }

    /** The changes are indexed by candidate plus one. Nodes that leave the row have no edges. */
    RowGraph(
            RemainingShipsIndex remaining,
            RemainingShipsIndex.Change[] changeOfCandidate,
            long[] blocks,
            int entering,
            int[] firstEdge,
            int[] targets,
            int[] candidates) {
        this.remaining = remaining;
        this.changeOfCandidate = changeOfCandidate;
        low = new int[blocks.length];
        high = new int[blocks.length];
        this.entering = entering;
        this.firstEdge = firstEdge;
        this.targets = targets;
        this.candidates = candidates;
        tableAt = new int[blocks.length + 1];
        for (int node = 0; node < blocks.length; node++) {
            low[node] = (int) blocks[node];
            high[node] = (int) (blocks[node] >> Integer.SIZE);
            tableAt[node + 1] =
                    tableAt[node] + (Integer.bitCount(low[node]) + Integer.bitCount(high[node])) * remaining.blockSize;
        }
    }

    static int count(long blocks) {
        return Integer.bitCount((int) blocks) + Integer.bitCount((int) (blocks >> Integer.SIZE));
    }

    long bytes() {
        return 16L * low.length + 8L * targets.length;
    }

    /** The number of entries in all tables. */
    int entries() {
        return tableAt[low.length];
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
        return firstLeavingNode() < low.length && (low[firstLeavingNode()] & 1) != 0;
    }

    /** Hands over neighbouring blocks in one piece: they are neighbours in the target's table too. */
    void followEdgesOf(int node, Flow flow) {
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            RemainingShipsIndex.Change change = changeOfCandidate[candidates[edge] + 1];
            carry(node, edge, change, low[node] & change.fromLow(), 0, flow);
            if (high[node] != 0) {
                carry(node, edge, change, high[node] & change.fromHigh(), Integer.SIZE, flow);
            }
        }
    }

    private void carry(int node, int edge, RemainingShipsIndex.Change change, int half, int firstBlock, Flow flow) {
        int moving = half;
        while (moving != 0) {
            int lowest = moving & -moving;
            int run = moving & ~(moving + lowest);
            moving ^= run;
            int block = firstBlock + Integer.bitCount(lowest - 1);
            int from = entryOf(node, block);
            int to = entryOf(targets[edge], block - change.blocks());
            int length = Integer.bitCount(run) * remaining.blockSize;
            if (change.entries() == 0) {
                flow.carry(candidates[edge], from, to, length);
            } else {
                for (int done = 0; done < length; done += change.period()) {
                    flow.carry(
                            candidates[edge],
                            from + done + change.entries(),
                            to + done,
                            change.period() - change.entries());
                }
            }
        }
    }

    /**
     * Walks across the row, taking each edge as often as layouts go that way, and returns the node at which it enters the next.
     *
     * @param left the block and the entry in it, which it changes
     * @param ways to finish from each entry
     * @param placed gets the candidates on the way
     */
    int walk(int start, int[] left, double[] ways, SplitMix64 random, IntList placed) {
        int node = start;
        while (node < firstLeavingNode()) {
            int taken = firstEdge[node];
            double rest =
                    firstEdge[node + 1] - taken > 1 ? random.nextDouble() * ways[entryOf(node, left[0]) + left[1]] : -1;
            for (int edge = taken; edge < firstEdge[node + 1] && rest >= 0; edge++) {
                RemainingShipsIndex.Change change = changeOfCandidate[candidates[edge] + 1];
                if ((change.from() >>> left[0] & 1) != 0
                        && (change.entries() == 0 || left[1] % change.period() >= change.entries())) {
                    double onward =
                            ways[entryOf(targets[edge], left[0] - change.blocks()) + left[1] - change.entries()];
                    // Rounding may leave a rest after the last edge, which then goes to the last that leads anywhere.
                    taken = onward > 0 ? edge : taken;
                    rest -= onward;
                }
            }
            RemainingShipsIndex.Change change = changeOfCandidate[candidates[taken] + 1];
            left[0] -= change.blocks();
            left[1] -= change.entries();
            if (candidates[taken] != NOTHING) {
                placed.add(candidates[taken]);
            }
            node = targets[taken];
        }
        return node - firstLeavingNode();
    }

    private int entryOf(int node, int block) {
        int below = (1 << block) - 1;
        int earlier = block < Integer.SIZE
                ? Integer.bitCount(low[node] & below)
                : Integer.bitCount(low[node]) + Integer.bitCount(high[node] & below);
        return tableAt[node] + earlier * remaining.blockSize;
    }
}
