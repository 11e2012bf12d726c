package io.github.battleship4j.puzzles;

import io.github.battleship4j.util.IntList;

/** A few candidates among many, as the words of a bit set that are not zero. */
final class CandidateSet {
    private final int[] words;
    private final long[] masks;

    /** The candidates ascend. */
    CandidateSet(int[] ids) {
        int count = 0;
        for (int at = 0; at < ids.length; at++) {
            count += at == 0 || ids[at] >> 6 != ids[at - 1] >> 6 ? 1 : 0;
        }
        words = new int[count];
        masks = new long[count];
        int word = -1;
        for (int at = 0; at < ids.length; at++) {
            word += at == 0 || ids[at] >> 6 != ids[at - 1] >> 6 ? 1 : 0;
            words[word] = ids[at] >> 6;
            masks[word] |= 1L << ids[at];
        }
    }

    /** From the end, where the small ships are, which are the last to lose their places. */
    boolean meets(long[] live) {
        for (int at = words.length - 1; at >= 0; at--) {
            if ((live[words[at]] & masks[at]) != 0) {
                return true;
            }
        }
        return false;
    }

    int countIn(long[] live) {
        int count = 0;
        for (int at = 0; at < words.length; at++) {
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
        for (int at = 0; at < words.length; at++) {
            for (long bits = live[words[at]] & masks[at]; bits != 0; bits &= bits - 1) {
                ids.add(words[at] * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
    }

    void removeFrom(long[] live) {
        for (int at = 0; at < words.length; at++) {
            live[words[at]] &= ~masks[at];
        }
    }
}
