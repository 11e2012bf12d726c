package io.github.battleship4j.examples.seeds;

/** Draws independent seeds from one, in the same way on every JDK. */
public final class Seeds {
    private Seeds() {}

    /** {@return the seed for one numbered use} Neighbouring seeds and uses give unrelated results. */
    public static long derive(long seed, long use) {
        return scramble(scramble(seed) + use);
    }

    /** One step of the SplitMix64 generator. */
    private static long scramble(long seed) {
        long bits = seed + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
