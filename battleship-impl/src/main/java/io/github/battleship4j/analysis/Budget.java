package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;

/** A limit on work, in steps of roughly a nanosecond each, and the limit on memory that goes with it. */
record Budget(long work, long bytes) {
    private static final long MIB = 1 << 20;

    Budget(long work) {
        this(work, Math.min(Math.max(work / 32, 96 * MIB), 640 * MIB));
    }

    GaveUpException exceeded() {
        return new GaveUpException("there are too many layouts to count within " + work + " steps of work and "
                + bytes / MIB + " MiB; a narrower board, fewer ships or more answers make it easier,"
                + " and the odds can still be estimated");
    }
}
