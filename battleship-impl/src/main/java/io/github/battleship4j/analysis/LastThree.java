package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Conflicts;

/**
 * Counts the ways to place three pieces without listing them. Once the first lies somewhere, the other two have all pairs
 * of the candidates that it leaves them, less the pairs that clash. Those are the clashes that there were before, less the few
 * that the first piece took away.
 */
final class LastThree {
    private final Conflicts conflicts;
    private final double[] layoutsWith;
    private final int[] clashCounts;
    private final long[] spared;

    /** Adds to {@code layoutsWith}, for the bit of each candidate, the layouts that have a piece there. */
    LastThree(Conflicts conflicts, double[] layoutsWith) {
        this.conflicts = conflicts;
        this.layoutsWith = layoutsWith;
        clashCounts = new int[layoutsWith.length];
        spared = new long[conflicts.words()];
    }

    /** The types are in ascending order. Each way is worth so many layouts; at 0, only the total is wanted. */
    long ways(int large, int middle, int small, long[] free, double worth) {
        int likeLarge = 1 + (middle == large ? 1 : 0) + (small == large ? 1 : 0);
        long ways = waysByCandidate(large, small, middle, free, worth * likeLarge);
        if (worth > 0 && middle != large) {
            waysByCandidate(middle, small, large, free, worth * (middle == small ? 2 : 1));
        }
        if (worth > 0 && small != middle) {
            waysByCandidate(small, middle, large, free, worth);
        }
        return ways;
    }

    private long waysByCandidate(int first, int second, int third, long[] free, double worth) {
        long clashingPairs = countClashes(second, third, free);
        long total = 0;
        for (int word = conflicts.firstWordOf(first); word < conflicts.firstWordOf(first + 1); word++) {
            for (long bits = free[word]; bits != 0; bits &= bits - 1) {
                int bit = lowest(word, bits);
                long ways = pairsBeside(conflicts.ruledOutBy(bit), second, third, free) - clashingPairs;
                layoutsWith[bit] += ways * worth;
                total += ways;
            }
        }
        return total;
    }

    /** Notes with how many candidates of the second type each candidate of the third clashes, and returns the sum. */
    private long countClashes(int second, int third, long[] free) {
        long total = 0;
        for (int word = conflicts.firstWordOf(third); word < conflicts.firstWordOf(third + 1); word++) {
            for (long bits = free[word]; bits != 0; bits &= bits - 1) {
                int bit = lowest(word, bits);
                clashCounts[bit] = conflicts.countInBoth(second, free, conflicts.ruledOutBy(bit));
                total += clashCounts[bit];
            }
        }
        return total;
    }

    /** All pairs of candidates that are not taken, plus the clashing pairs of which either candidate is. */
    private long pairsBeside(long[] taken, int second, int third, long[] free) {
        long clashesGone = 0;
        int thirds = 0;
        for (int word = conflicts.firstWordOf(third); word < conflicts.firstWordOf(third + 1); word++) {
            spared[word] = free[word] & ~taken[word];
            thirds += Long.bitCount(spared[word]);
            for (long bits = free[word] & taken[word]; bits != 0; bits &= bits - 1) {
                clashesGone += clashCounts[lowest(word, bits)];
            }
        }
        int seconds = 0;
        for (int word = conflicts.firstWordOf(second); word < conflicts.firstWordOf(second + 1); word++) {
            seconds += Long.bitCount(free[word] & ~taken[word]);
            for (long bits = free[word] & taken[word]; bits != 0; bits &= bits - 1) {
                clashesGone += conflicts.countInBoth(third, spared, conflicts.ruledOutBy(lowest(word, bits)));
            }
        }
        return (long) seconds * thirds + clashesGone;
    }

    private static int lowest(int word, long bits) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }
}
