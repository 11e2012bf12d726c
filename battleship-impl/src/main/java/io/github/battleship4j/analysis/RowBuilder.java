package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;

/** Finds the {@link RowGraph} of each row, and gives up as soon as the sweep is on course to break its budget. */
@Mutable
final class RowBuilder {
    private static final int POSITION_BITS = 24;
    private static final int WORK_PER_EDGE = 40;
    private static final int WORK_PER_WORD = 6;
    private static final int NODES_BETWEEN_CHECKS = 1024;

    final Stock stock;

    private final Course course;
    private final Budget budget;
    private final int passes;

    private final Stock.Change[] changeOfSpot;
    /** The frontiers at each column, and those at the row's end. */
    private final Frontiers[] arrived;

    private final Ints firstEdge = new Ints();
    private final Ints targets = new Ints();
    private final Ints spots = new Ints();
    private final long[] frontier;
    private final long[] changed;
    private int rowsPaidFor;
    private long rowWork;
    private long spent;
    private long peakBytes;

    /** The caller will make so many passes over each graph. */
    RowBuilder(Course course, Budget budget, int passes) {
        Puzzle puzzle = course.puzzle;
        this.budget = budget;
        this.passes = passes;

        stock = new Stock(puzzle, budget);
        this.course = course;
        changeOfSpot = new Stock.Change[puzzle.spots.count() + 1];
        changeOfSpot[0] = stock.nothing();
        for (int spot = 0; spot < puzzle.spots.count(); spot++) {
            changeOfSpot[spot + 1] = stock.changes[puzzle.spots.kind(spot)];
        }
        arrived = new Frontiers[course.width + 1];
        for (int column = 0; column <= course.width; column++) {
            arrived[column] = new Frontiers(course.words);
        }
        frontier = new long[course.words];
        changed = new long[course.words];
    }

    /** The one frontier before the first row: nothing is taken, and its one block ends with the entry for all pieces. */
    long[] beforeFirstRow() {
        long[] record = new long[course.words + 1];
        record[course.words] = 1L << (stock.blocks - 1);
        return record;
    }

    /** The frontiers that leave the row which was built last. */
    long[] leaving() {
        return arrived[course.width].forNextRow(course);
    }

    long spent() {
        return spent;
    }

    /** What the budget leaves beside building the largest row and holding its tables. */
    long spareBytes() {
        return budget.bytes() - peakBytes;
    }

    RowGraph build(int row, long[] entering) {
        RowPlan plan = new RowPlan(course, stock, row);
        for (Frontiers frontiers : arrived) {
            frontiers.clear();
        }
        firstEdge.clear();
        targets.clear();
        spots.clear();
        rowWork = 0;
        for (int at = 0; at < entering.length; at += course.words + 1) {
            firstEdge.add(targets.size());
            System.arraycopy(entering, at, changed, 0, course.words);
            addEdge(plan, 0, 0, RowGraph.NOTHING, entering[at + course.words]);
        }
        for (int column = 0; column < course.width; column++) {
            long before = rowWork;
            for (int position = 0; position < arrived[column].size(); position++) {
                expand(plan, column, position);
                if (position % NODES_BETWEEN_CHECKS == 0) {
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
        return graphOf(blocks, entering.length / (course.words + 1));
    }

    private void expand(RowPlan plan, int column, int position) {
        long blocks = arrived[column].read(position, frontier);
        firstEdge.add(targets.size());
        for (RowPlan.Option option : plan.optionsAt(column)) {
            long moving = blocks & option.change.from();
            if (moving != 0 && plan.place(option, frontier, changed)) {
                addEdge(plan, column, column + 1, option.spot, moving >>> option.change.blocks());
            }
        }
        rowWork += (long) plan.optionsAt(column).length * course.words;
        addEdge(plan, column, column + 1, RowGraph.NOTHING, arrived[column].read(position, changed));
    }

    /** Leads from the node in hand to the frontier in {@link #changed}, at the next column with a choice. */
    private void addEdge(RowPlan plan, int column, int firstUndecided, int spot, long blocks) {
        if (stock.isUsedUp(blocks)) {
            plan.takeAllButHits(changed);
        }
        int next = plan.nextChoice(changed, firstUndecided);
        if (plan.advance(changed, column, next)) {
            if (next == course.width) {
                course.fold(changed);
            }
            targets.add(next << POSITION_BITS | arrived[next].add(changed, blocks));
            spots.add(spot);
            rowWork += WORK_PER_EDGE
                    + WORK_PER_WORD * course.words
                    + (long) passes * Long.bitCount(blocks) * (stock.blockSize + 2);
        }
    }

    /** Takes the cells ahead to cost half as much as this one. A row that is built again has been paid for. */
    private void checkBudget(int row, int column, long cellWork) {
        double forecast = spent + rowWork + cellWork / 2.0 * course.startsAfter(row * course.width + column);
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
        long[] blocks = new long[firstEdge.size() - 1 + arrived[course.width].size()];
        int node = 0;
        for (int at = course.words; at < entering.length; at += course.words + 1) {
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
            count += Long.bitCount(ofNode);
        }
        rowsPaidFor++;
        spent += rowWork;
        peakBytes = Math.max(peakBytes, bytesInUse() + count * stock.blockSize * Long.BYTES);
        if (spareBytes() < 0) {
            throw budget.exceeded();
        }
    }

    private RowGraph graphOf(long[] blocks, int enteringNodes) {
        int[] firstNode = new int[arrived.length];
        firstNode[0] = enteringNodes;
        for (int column = 0; column < course.width; column++) {
            firstNode[column + 1] = firstNode[column] + arrived[column].size();
        }
        int[] targetNodes = targets.toArray();
        for (int edge = 0; edge < targetNodes.length; edge++) {
            int target = targetNodes[edge];
            targetNodes[edge] = firstNode[target >>> POSITION_BITS] + (target & ((1 << POSITION_BITS) - 1));
        }
        return new RowGraph(
                stock, changeOfSpot, blocks, enteringNodes, firstEdge.toArray(), targetNodes, spots.toArray());
    }
}
