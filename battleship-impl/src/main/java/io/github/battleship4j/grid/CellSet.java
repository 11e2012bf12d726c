package io.github.battleship4j.grid;

import java.util.Arrays;

/**
 * An immutable set of cell numbers. A change copies a few words and shares the rest, so keeping every earlier set is
 * cheap on a board of any size.
 */
public abstract sealed class CellSet {
    private static final int SMALL_BOARD = 2 * Long.SIZE;

    private final int size;

    private CellSet(int size) {
        this.size = size;
    }

    /** No cells, with room for the numbers below a board's size. */
    public static CellSet empty(int boardSize) {
        return boardSize <= SMALL_BOARD ? new Small(0, 0, 0) : Large.none(boardSize);
    }

    public abstract boolean contains(int index);

    public final int size() {
        return size;
    }

    /** Whether all of a group but exactly one cell is in this set. */
    public abstract boolean lacksOneOf(CellGroup group);

    public final CellSet plus(int index) {
        return contains(index) ? this : flipped(index, size + 1);
    }

    public final CellSet minus(int index) {
        return contains(index) ? flipped(index, size - 1) : this;
    }

    abstract CellSet flipped(int index, int size);

    /** Two words. It picks between them by arithmetic, because a processor cannot guess which half is shot next. */
    private static final class Small extends CellSet {
        private final long low;
        private final long high;

        Small(long low, long high, int size) {
            super(size);
            this.low = low;
            this.high = high;
        }

        @Override
        public boolean contains(int index) {
            long inHigh = -(index >> 6);
            return (((low & ~inHigh) | (high & inHigh)) & (1L << index)) != 0;
        }

        @Override
        public boolean lacksOneOf(CellGroup group) {
            return group.hasOneOutside(low, high);
        }

        @Override
        CellSet flipped(int index, int size) {
            long inHigh = -(index >> 6);
            long bit = 1L << index;
            return new Small(low ^ (bit & ~inHigh), high ^ (bit & inHigh), size);
        }
    }

    /** Pages of eight words, of which a change copies one. */
    private static final class Large extends CellSet {
        private static final int PAGE_WORDS = 8;
        private static final int PAGE_SHIFT = 9;

        private final long[][] pages;

        Large(long[][] pages, int size) {
            super(size);
            this.pages = pages;
        }

        static Large none(int boardSize) {
            long[][] pages = new long[((boardSize - 1) >> PAGE_SHIFT) + 1][];
            Arrays.fill(pages, new long[PAGE_WORDS]);
            return new Large(pages, 0);
        }

        @Override
        public boolean contains(int index) {
            return (pages[index >> PAGE_SHIFT][wordOf(index)] & (1L << index)) != 0;
        }

        @Override
        public boolean lacksOneOf(CellGroup group) {
            return group.countOutside(this) == 1;
        }

        @Override
        CellSet flipped(int index, int size) {
            long[] page = pages[index >> PAGE_SHIFT].clone();
            page[wordOf(index)] ^= 1L << index;
            long[][] changed = pages.clone();
            changed[index >> PAGE_SHIFT] = page;
            return new Large(changed, size);
        }

        private static int wordOf(int index) {
            return (index >> 6) & (PAGE_WORDS - 1);
        }
    }
}
