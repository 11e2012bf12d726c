package io.github.battleship4j.puzzles;

import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;

/** A few candidates among many, as the words of a bit set that are not zero. */
@Mutable
final class CandidateSet {
    private int[] words = new int[4];
    private long[] masks = new long[4];
    private int size;

    /** Only in ascending order. */
    void add(int id) {
        if (size == 0 || words[size - 1] != id >> 6) {
            if (size == words.length) {
                words = Arrays.copyOf(words, 2 * size);
                masks = Arrays.copyOf(masks, 2 * size);
            }
            words[size++] = id >> 6;
        }
        masks[size - 1] |= 1L << id;
    }

    /** From the end, where the small ships are, which are the last to lose their places. */
    boolean meets(long[] live) {
        for (int at = size - 1; at >= 0; at--) {
            if ((live[words[at]] & masks[at]) != 0) {
                return true;
            }
        }
        return false;
    }

    int countIn(long[] live) {
        int count = 0;
        for (int at = 0; at < size; at++) {
            count += Long.bitCount(live[words[at]] & masks[at]);
        }
        return count;
    }

    /** Only if it {@link #meets} them. */
    int firstIn(long[] live) {
        int at = 0;
        while ((live[words[at]] & masks[at]) == 0) {
            at++;
        }
        return words[at] * Long.SIZE + Long.numberOfTrailingZeros(live[words[at]] & masks[at]);
    }

    void listIn(long[] live, IntList ids) {
        ids.clear();
        for (int at = 0; at < size; at++) {
            for (long bits = live[words[at]] & masks[at]; bits != 0; bits &= bits - 1) {
                ids.add(words[at] * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
    }

    void removeFrom(long[] live) {
        for (int at = 0; at < size; at++) {
            live[words[at]] &= ~masks[at];
        }
    }
}
