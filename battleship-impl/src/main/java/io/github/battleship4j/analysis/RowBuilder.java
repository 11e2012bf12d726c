package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;

/** Finds the {@link RowGraph} of each row, and gives up as soon as the sweep is on course to break its budget. */
@Mutable
final class RowBuilder {
    private static final int POSITION_BITS = 24;
    private static final int WORK_PER_EDGE = 40;
    private static final int WORK_PER_WORD = 6;
    private static final int WORK_BETWEEN_CHECKS = 200_000;

    final RemainingShipsIndex remaining;

    private final SweepOrder order;
    private final CountBudget budget;
    private final int passes;

    private final RemainingShipsIndex.Change[] changeOfCandidate;
    /** The frontiers at each column, and those at the row's end. */
    private final Frontiers[] arrived;

    private final IntList firstEdge = new IntList();
    private final IntList targets = new IntList();
    private final IntList candidates = new IntList();
    private final long[] frontier;
    private final long[] changed;
    private int rowsPaidFor;
    private long rowWork;
    private long checkedWork;
    /** The share of the passes in the work since the last check. */
    private long passWork;

    private long spent;
    private long peakBytes;

    /** The caller will make so many passes over each graph. */
    RowBuilder(SweepOrder order, CountBudget budget, int passes) {
        FleetProblem problem = order.problem;
        this.budget = budget;
        this.passes = passes;

        remaining = new RemainingShipsIndex(problem, budget);
        this.order = order;
        changeOfCandidate = new RemainingShipsIndex.Change[problem.candidates().count() + 1];
        changeOfCandidate[0] = remaining.nothing();
        for (int candidate = 0; candidate < problem.candidates().count(); candidate++) {
            changeOfCandidate[candidate + 1] =
                    remaining.changes[problem.candidates().type(candidate)];
        }
        arrived = new Frontiers[order.width + 1];
        for (int column = 0; column <= order.width; column++) {
            arrived[column] = new Frontiers(order.words);
        }
        frontier = new long[order.words];
        changed = new long[order.words];
    }

    /** The one frontier before the first row: nothing is taken, and its one block ends with the entry for all pieces. */
    long[] beforeFirstRow() {
        long[] record = new long[order.words + 1];
        record[order.words] = 1L << (remaining.blocks - 1);
        return record;
    }

    /** The frontiers that leave the row which was built last. */
    long[] leaving() {
        return arrived[order.width].forNextRow(order);
    }

    long spent() {
        return spent;
    }

    /** What the budget leaves beside building the largest row and holding its tables. */
    long spareBytes() {
        return budget.bytes() - peakBytes;
    }

    RowGraph build(int row, long[] entering) {
        RowPlan plan = new RowPlan(order, remaining, row);
        for (Frontiers frontiers : arrived) {
            frontiers.clear();
        }
        firstEdge.clear();
        targets.clear();
        candidates.clear();
        rowWork = 0;
        checkedWork = 0;
        for (int at = 0; at < entering.length; at += order.words + 1) {
            firstEdge.add(targets.size());
            System.arraycopy(entering, at, changed, 0, order.words);
            addEdge(plan, 0, 0, RowGraph.NOTHING, entering[at + order.words]);
        }
        for (int column = 0; column < order.width; column++) {
            long before = rowWork;
            for (int position = 0; position < arrived[column].size(); position++) {
                expand(plan, column, position);
                if (rowWork - checkedWork > WORK_BETWEEN_CHECKS) {
                    checkBudget(row, column, rowWork - before);
                }
            }
            checkBudget(row, column, rowWork - before);
        }
        firstEdge.add(targets.size());
        long[] blocks = blocksOfNodes(entering);
        if (row == rowsPaidFor) {
            pay(blocks);
        }
        return graphOf(blocks, entering.length / (order.words + 1));
    }

    private void expand(RowPlan plan, int column, int position) {
        long blocks = arrived[column].read(position, frontier);
        firstEdge.add(targets.size());
        for (RowPlan.Option option : plan.optionsAt(column)) {
            long moving = blocks & option.change.from();
            if (moving != 0 && plan.place(option, frontier, changed)) {
                addEdge(plan, column, column + 1, option.candidate, moving >>> option.change.blocks());
            }
        }
        rowWork += (long) plan.optionsAt(column).length * order.words;
        addEdge(plan, column, column + 1, RowGraph.NOTHING, arrived[column].read(position, changed));
    }

    /** Leads from the node in hand to the frontier in {@link #changed}, at the next column with a choice. */
    private void addEdge(RowPlan plan, int column, int firstUndecided, int candidate, long blocks) {
        if (remaining.isUsedUp(blocks)) {
            plan.takeAllButHits(changed);
        }
        int next = plan.nextChoice(changed, firstUndecided);
        if (plan.advance(changed, column, next)) {
            if (next == order.width) {
                order.fold(changed);
            }
            targets.add(next << POSITION_BITS | arrived[next].add(changed, blocks));
            candidates.add(candidate);
            long ofPasses = (long) passes * RowGraph.count(blocks) * (remaining.blockSize + 2);
            passWork += ofPasses;
            rowWork += WORK_PER_EDGE + WORK_PER_WORD * order.words + ofPasses;
        }
    }

    /** Takes the cells ahead to cost half as much as this one. A row that is built again has been paid for. */
    private void checkBudget(int row, int column, long cellWork) {
        double forecast = spent + rowWork + cellWork / 2.0 * order.startsAfter(row * order.width + column);
        // The passes are paid for only once the whole sweep is known to fit.
        budget.limit().spend(row == rowsPaidFor ? rowWork - checkedWork - passWork : 0);
        passWork = 0;
        checkedWork = rowWork;
        if (row == rowsPaidFor && (forecast > budget.work() || bytesInUse() > budget.bytes())) {
            throw budget.exceeded();
        }
    }

    /** The growing lists have slack, and the graph is a copy of them. */
    private long bytesInUse() {
        long bytes = 20L * targets.size() + 22L * firstEdge.size();
        for (Frontiers frontiers : arrived) {
            bytes += frontiers.bytes();
        }
        return bytes;
    }

    private long[] blocksOfNodes(long[] entering) {
        long[] blocks = new long[firstEdge.size() - 1 + arrived[order.width].size()];
        int node = 0;
        for (int at = order.words; at < entering.length; at += order.words + 1) {
            blocks[node++] = entering[at];
        }
        for (Frontiers frontiers : arrived) {
            for (int position = 0; position < frontiers.size(); position++) {
                blocks[node++] = frontiers.blocks(position);
            }
        }
        return blocks;
    }

    private void pay(long[] blocks) {
        long count = 0;
        for (long ofNode : blocks) {
            count += RowGraph.count(ofNode);
        }
        rowsPaidFor++;
        spent += rowWork;
        peakBytes = Math.max(peakBytes, bytesInUse() + count * remaining.blockSize * Long.BYTES);
        if (spareBytes() < 0) {
            throw budget.exceeded();
        }
    }

    private RowGraph graphOf(long[] blocks, int enteringNodes) {
        int[] firstNode = new int[arrived.length];
        firstNode[0] = enteringNodes;
        for (int column = 0; column < order.width; column++) {
            firstNode[column + 1] = firstNode[column] + arrived[column].size();
        }
        int[] targetNodes = targets.toArray();
        for (int edge = 0; edge < targetNodes.length; edge++) {
            int target = targetNodes[edge];
            targetNodes[edge] = firstNode[target >>> POSITION_BITS] + (target & ((1 << POSITION_BITS) - 1));
        }
        return new RowGraph(
                remaining,
                changeOfCandidate,
                blocks,
                enteringNodes,
                firstEdge.toArray(),
                targetNodes,
                candidates.toArray());
    }
}
