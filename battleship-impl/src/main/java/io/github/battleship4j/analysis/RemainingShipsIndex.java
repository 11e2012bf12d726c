package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.FleetProblem;
import java.util.Arrays;

/**
 * Lays out a table with one entry for each combination of pieces that are left. The large types choose one of at most 64
 * blocks, so that one word tells which blocks a frontier can have at all. The other types choose an entry in the block.
 * The very first entry has nothing left, and the very last has everything.
 */
final class RemainingShipsIndex {
    private static final int LARGEST_BLOCK = 1 << 24;

    final int blocks;
    final int blockSize;

    /** The change for each type, and after them the one for placing nothing. */
    final Change[] changes;

    /**
     * What placing one piece does. Entries of the blocks in {@code from} move back by so many blocks and entries. In each
     * {@code period} of a block the first {@code entries} have no such piece left, and are dropped.
     */
    record Change(long from, int fromLow, int fromHigh, int blocks, int entries, int period) {
        Change(long from, int blocks, int entries, int period) {
            this(from, (int) from, (int) (from >> Integer.SIZE), blocks, entries, period);
        }
    }

    RemainingShipsIndex(FleetProblem problem, CountBudget budget) {
        int[] left = new int[problem.types().size()];
        Arrays.setAll(left, problem::left);
        boolean[] choosesBlock = new boolean[left.length];
        int blockCount = 1;
        long entryCount = 1;
        for (int type = 0; type < left.length; type++) {
            // Any number of single cells goes with almost any frontier, so there is little to skip.
            boolean isDense = problem.types().get(type).size() == 1 && left[type] >= 3;
            choosesBlock[type] = !isDense && blockCount * (left[type] + 1) <= Long.SIZE;
            if (choosesBlock[type]) {
                blockCount *= left[type] + 1;
            } else {
                entryCount *= left[type] + 1;
            }
            if (entryCount > LARGEST_BLOCK) {
                throw budget.exceeded();
            }
        }
        blocks = blockCount;
        blockSize = (int) entryCount;
        changes = changesOf(left, choosesBlock, blocks);
    }

    private static Change[] changesOf(int[] left, boolean[] choosesBlock, int blocks) {
        Change[] changes = new Change[left.length + 1];
        changes[left.length] = new Change(-1, 0, 0, 0);
        int blockStep = 1;
        int entryStep = 1;
        for (int type = left.length - 1; type >= 0; type--) {
            if (choosesBlock[type]) {
                long from = 0;
                for (int block = 0; block < blocks; block++) {
                    from |= block / blockStep % (left[type] + 1) > 0 ? 1L << block : 0;
                }
                changes[type] = new Change(from, blockStep, 0, 0);
                blockStep *= left[type] + 1;
            } else {
                changes[type] = new Change(-1, 0, entryStep, entryStep * (left[type] + 1));
                entryStep *= left[type] + 1;
            }
        }
        return changes;
    }

    /** Where all pieces are left, in the table of a frontier that has only the last block. */
    int firstEntry() {
        return blockSize - 1;
    }

    /** Whether a frontier with these blocks has no entry but the one with nothing left. */
    boolean isUsedUp(long blocksOfFrontier) {
        return blocksOfFrontier == 1 && blockSize == 1;
    }

    Change nothing() {
        return changes[changes.length - 1];
    }
}
