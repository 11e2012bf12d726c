package io.github.battleship4j.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitMix64Test {
    private static final int ROLLS = 30_000;
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    /** The JDK's SplittableRandom is another implementation of SplitMix64; it steps once before it scrambles. */
    private static SplittableRandom reference(long seed) {
        return new SplittableRandom(new SplittableRandom(seed - GAMMA).nextLong());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, -1, Long.MIN_VALUE})
    void isSplitMix64FromAScrambledSeed(long seed) {
        SplitMix64 random = new SplitMix64(seed);
        SplittableRandom reference = reference(seed);
        for (int roll = 0; roll < 20; roll++) {
            assertThat(random.nextLong()).isEqualTo(reference.nextLong());
            assertThat(random.nextDouble()).isEqualTo((reference.nextLong() >>> 11) / (double) (1L << 53));
        }
    }

    @Test
    void theSeedOfAPartIsThatNumberOfTheSequence() {
        SplitMix64 random = new SplitMix64(7);
        for (int part = 0; part < 20; part++) {
            assertThat(SplitMix64.derive(7, part)).isEqualTo(random.nextLong());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 6, 8})
    void everyFaceComesUpEquallyOften(int faces) {
        SplitMix64 random = new SplitMix64(faces);
        assertEven(faces, () -> random.below(faces));
        assertEven(faces, () -> random.below((long) faces));
    }

    @Test
    void aLargeBoundFavoursNoNumber() {
        // Without drawing again, this bound would make one number in three a third less likely than the others.
        SplitMix64 random = new SplitMix64(1);
        assertEven(3, () -> random.below(3 << 29) % 3);
        assertEven(3, () -> random.below(3L << 61) >> 61);
    }

    private static void assertEven(int faces, LongSupplier roll) {
        int[] counts = new int[faces];
        LongStream.generate(roll).limit(ROLLS).forEach(face -> counts[(int) face]++);
        for (int count : counts) {
            assertThat((double) count / ROLLS).isCloseTo(1.0 / faces, within(0.012));
        }
    }
}
