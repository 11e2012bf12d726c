package io.github.battleship4j.analysis;

import java.util.Arrays;

/** Sets of spots as bits, each kind in words of its own, and for every spot the set of those that it rules out. */
final class Clashes {
    private final Spots spots;
    private final int[] firstWord;
    private final long[][] covering;
    private final long[][] ruledOut;

    Clashes(Puzzle puzzle) {
        spots = puzzle.spots;
        firstWord = new int[puzzle.left.length + 2];
        for (int kind = 0; kind < puzzle.left.length; kind++) {
            firstWord[kind + 1] = firstWord[kind] + (spots.countOf(kind) + Long.SIZE - 1) / Long.SIZE;
        }
        firstWord[ghost() + 1] = firstWord[ghost()] + 1;
        covering = new long[puzzle.sea.size()][words()];
        for (int spot = 0; spot < spots.count(); spot++) {
            for (int deck : spots.pose(spot).decks) {
                add(covering[spots.corner(spot) + deck], bitOf(spot));
            }
        }
        ruledOut = new long[words() * Long.SIZE][];
        Arrays.fill(ruledOut, new long[words()]);
        for (int spot = 0; spot < spots.count(); spot++) {
            long[] clashing = new long[words()];
            addCovering(clashing, spots.corner(spot), spots.pose(spot).decks);
            addCovering(clashing, spots.corner(spot), spots.pose(spot).halo);
            ruledOut[bitOf(spot)] = clashing;
        }
    }

    static long bytesFor(Puzzle puzzle) {
        long bits = puzzle.spots.count() + (long) Long.SIZE * puzzle.left.length;
        return (puzzle.spots.count() + puzzle.sea.size()) * bits / Byte.SIZE;
    }

    private void addCovering(long[] set, int corner, int[] steps) {
        for (int step : steps) {
            for (int word = 0; word < set.length; word++) {
                set[word] |= covering[corner + step][word];
            }
        }
    }

    private static void add(long[] set, int bit) {
        set[bit >> 6] |= 1L << bit;
    }

    static boolean contains(long[] set, int bit) {
        return (set[bit >> 6] & 1L << bit) != 0;
    }

    /** A made-up kind with one spot that clashes with nothing, to make up the numbers. */
    int ghost() {
        return firstWord.length - 2;
    }

    int words() {
        return firstWord[ghost() + 1];
    }

    int firstWordOf(int kind) {
        return firstWord[kind];
    }

    int bitOf(int spot) {
        int kind = spots.kind(spot);
        return firstWord[kind] * Long.SIZE + spot - spots.firstOf(kind);
    }

    long[] everySpot() {
        long[] all = new long[words()];
        for (int spot = 0; spot < spots.count(); spot++) {
            add(all, bitOf(spot));
        }
        add(all, firstWord[ghost()] * Long.SIZE);
        return all;
    }

    long[] covering(int cell) {
        return covering[cell];
    }

    /** The spot itself is among them. */
    long[] ruledOutBy(int bit) {
        return ruledOut[bit];
    }

    int countOf(int kind, long[] set) {
        return countInBoth(kind, set, set);
    }

    int countInBoth(int kind, long[] one, long[] other) {
        int count = 0;
        for (int word = firstWord[kind]; word < firstWord[kind + 1]; word++) {
            count += Long.bitCount(one[word] & other[word]);
        }
        return count;
    }
}
