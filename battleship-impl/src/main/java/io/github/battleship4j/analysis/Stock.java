package io.github.battleship4j.analysis;

/**
 * Lays out a table with one entry for each combination of pieces that are left. The large kinds choose one of at most 64
 * blocks, so that one word tells which blocks a frontier can have at all. The other kinds choose an entry in the block.
 * The very first entry has nothing left, and the very last has everything.
 */
final class Stock {
    private static final int LARGEST_BLOCK = 1 << 24;

    final int blocks;
    final int blockSize;

    /** The change for each kind, and after them the one for placing nothing. */
    final Change[] changes;

    /**
     * What placing one piece does. Entries of the blocks in {@code from} move back by so many blocks and entries. In each
     * {@code period} of a block the first {@code entries} have no such piece left, and are dropped.
     */
    record Change(long from, int blocks, int entries, int period) {}

    Stock(Puzzle puzzle, Budget budget) {
        int[] left = puzzle.left;
        boolean[] choosesBlock = new boolean[left.length];
        int blockCount = 1;
        long entryCount = 1;
        for (int kind = 0; kind < left.length; kind++) {
            // Any number of single cells goes with almost any frontier, so there is little to skip.
            boolean isDense = puzzle.kinds.get(kind).size() == 1 && left[kind] >= 3;
            choosesBlock[kind] = !isDense && blockCount * (left[kind] + 1) <= Long.SIZE;
            if (choosesBlock[kind]) {
                blockCount *= left[kind] + 1;
            } else {
                entryCount *= left[kind] + 1;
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
        changes[left.length] = new Change(-1L, 0, 0, 0);
        int blockStep = 1;
        int entryStep = 1;
        for (int kind = left.length - 1; kind >= 0; kind--) {
            if (choosesBlock[kind]) {
                long from = 0;
                for (int block = 0; block < blocks; block++) {
                    from |= block / blockStep % (left[kind] + 1) > 0 ? 1L << block : 0;
                }
                changes[kind] = new Change(from, blockStep, 0, 0);
                blockStep *= left[kind] + 1;
            } else {
                changes[kind] = new Change(-1L, 0, entryStep, entryStep * (left[kind] + 1));
                entryStep *= left[kind] + 1;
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
