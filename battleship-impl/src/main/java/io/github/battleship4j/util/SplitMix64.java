package io.github.battleship4j.util;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Random numbers that a seed fixes on every JDK: SplitMix64, by Steele, Lea and Flood. Not for secrets. */
@Mutable
public final class SplitMix64 {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SplitMix64(long seed) {
        // Scrambled, so that seeds which differ by the step do not give the same numbers shifted by one.
        state = scramble(seed);
    }

    /** A seed for one of many independent parts of a job, such as a game among thousands. */
    public static long derive(long seed, long part) {
        return scramble(scramble(seed) + GOLDEN_GAMMA * (part + 1));
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return scramble(state);
    }

    /** From 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** Exactly uniform from 0 up to, but not including, a positive bound; by Lemire's method. */
    public int below(int bound) {
        while (true) {
            long scaled = (nextLong() >>> 32) * bound;
            long fraction = scaled & 0xFFFFFFFFL;
            if (fraction >= bound || fraction >= (1L << 32) % bound) {
                return (int) (scaled >>> 32);
            }
        }
    }

    /** Exactly uniform from 0 up to, but not including, a positive bound. */
    public long below(long bound) {
        long mask = -1L >>> Long.numberOfLeadingZeros(bound);
        long drawn = nextLong() & mask;
        while (drawn >= bound) {
            drawn = nextLong() & mask;
        }
        return drawn;
    }

    /** Draws so many of a list's items to its front, in random order. */
    public void shuffleFirst(List<?> items, int count) {
        for (int at = 0; at < count; at++) {
            Collections.swap(items, at, at + below(items.size() - at));
        }
    }

    private static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** A random item of those that pass a test, with as few tests as can be. */
    public <T> Optional<T> firstInAnyOrder(List<T> items, Predicate<T> test) {
        int[] order = new int[items.size()];
        Arrays.setAll(order, at -> at);
        for (int left = order.length; left > 0; left--) {
            int drawn = below(left);
            T item = items.get(order[drawn]);
            if (test.test(item)) {
                return Optional.of(item);
            }
            order[drawn] = order[left - 1];
        }
        return Optional.empty();
    }
}
