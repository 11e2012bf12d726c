package io.github.battleship4j.grid;

/** A few cell numbers, such as a ship's, held ready for {@link CellSet#lacksOneOf}. */
public final class CellGroup {
    private final int[] cells;
    private final long low;
    private final long high;

    CellGroup(int[] cells) {
        this.cells = cells;
        low = word(cells, 0);
        high = word(cells, 1);
    }

    private static long word(int[] cells, int number) {
        long bits = 0;
        for (int index : cells) {
            bits |= index / Long.SIZE == number ? 1L << index : 0;
        }
        return bits;
    }

    /** Whether exactly one of the cells is not in the two words of a small board. */
    boolean hasOneOutside(long lowWord, long highWord) {
        long inLow = low & ~lowWord;
        long inHigh = high & ~highWord;
        long outside = inLow | inHigh;
        return (inLow == 0) != (inHigh == 0) && (outside & (outside - 1)) == 0;
    }

    /** How many of the cells are not in a set, counted no further than two. */
    int countOutside(CellSet set) {
        int outside = 0;
        for (int at = 0; at < cells.length && outside < 2; at++) {
            outside += set.contains(cells[at]) ? 0 : 1;
        }
        return outside;
    }
}
