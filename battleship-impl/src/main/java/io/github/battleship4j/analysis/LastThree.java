package io.github.battleship4j.analysis;

/**
 * Counts the ways to place three pieces without listing them. Once the first lies somewhere, the other two have all pairs
 * of the spots that it leaves them, less the pairs that clash. Those are the clashes that there were before, less the few
 * that the first piece took away.
 */
final class LastThree {
    private final Clashes clashes;
    private final double[] layoutsWith;
    private final int[] clashCounts;
    private final long[] spared;

    /** Adds to {@code layoutsWith}, for the bit of each spot, the layouts that have a piece there. */
    LastThree(Clashes clashes, double[] layoutsWith) {
        this.clashes = clashes;
        this.layoutsWith = layoutsWith;
        clashCounts = new int[layoutsWith.length];
        spared = new long[clashes.words()];
    }

    /** The kinds are in ascending order. Each way is worth so many layouts; at 0, only the total is wanted. */
    long ways(int large, int middle, int small, long[] free, double worth) {
        int likeLarge = 1 + (middle == large ? 1 : 0) + (small == large ? 1 : 0);
        long ways = waysBySpot(large, small, middle, free, worth * likeLarge);
        if (worth > 0 && middle != large) {
            waysBySpot(middle, small, large, free, worth * (middle == small ? 2 : 1));
        }
        if (worth > 0 && small != middle) {
            waysBySpot(small, middle, large, free, worth);
        }
        return ways;
    }

    private long waysBySpot(int first, int second, int third, long[] free, double worth) {
        long clashingPairs = countClashes(second, third, free);
        long total = 0;
        for (int word = clashes.firstWordOf(first); word < clashes.firstWordOf(first + 1); word++) {
            for (long bits = free[word]; bits != 0; bits &= bits - 1) {
                int bit = lowest(word, bits);
                long ways = pairsBeside(clashes.ruledOutBy(bit), second, third, free) - clashingPairs;
                layoutsWith[bit] += ways * worth;
                total += ways;
            }
        }
        return total;
    }

    /** Notes with how many spots of the second kind each spot of the third clashes, and returns the sum. */
    private long countClashes(int second, int third, long[] free) {
        long total = 0;
        for (int word = clashes.firstWordOf(third); word < clashes.firstWordOf(third + 1); word++) {
            for (long bits = free[word]; bits != 0; bits &= bits - 1) {
                int bit = lowest(word, bits);
                clashCounts[bit] = clashes.countInBoth(second, free, clashes.ruledOutBy(bit));
                total += clashCounts[bit];
            }
        }
        return total;
    }

    /** All pairs of spots that are not taken, plus the clashing pairs of which either spot is. */
    private long pairsBeside(long[] taken, int second, int third, long[] free) {
        long clashesGone = 0;
        int thirds = 0;
        for (int word = clashes.firstWordOf(third); word < clashes.firstWordOf(third + 1); word++) {
            spared[word] = free[word] & ~taken[word];
            thirds += Long.bitCount(spared[word]);
            for (long bits = free[word] & taken[word]; bits != 0; bits &= bits - 1) {
                clashesGone += clashCounts[lowest(word, bits)];
            }
        }
        int seconds = 0;
        for (int word = clashes.firstWordOf(second); word < clashes.firstWordOf(second + 1); word++) {
            seconds += Long.bitCount(free[word] & ~taken[word]);
            for (long bits = free[word] & taken[word]; bits != 0; bits &= bits - 1) {
                clashesGone += clashes.countInBoth(third, spared, clashes.ruledOutBy(lowest(word, bits)));
            }
        }
        return (long) seconds * thirds + clashesGone;
    }

    private static int lowest(int word, long bits) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }
}
