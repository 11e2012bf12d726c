package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;

/** A limit on work, in steps of roughly a nanosecond each, and the limit on memory that goes with it. */
record CountBudget(long work, long bytes) {
    private static final long MIB = 1 << 20;
    private static final long QUICK_WORK = 1_000_000_000L;
    private static final long DEFAULT_WORK = 30_000_000_000L;

    /** The three sizes suit heaps of 192 MiB, 256 MiB and 1 GiB. */
    CountBudget(long work) {
        this(work, (work <= QUICK_WORK ? 96 : work <= DEFAULT_WORK ? 144 : 640) * MIB);
    }

    GaveUpException exceeded() {
        return new GaveUpException(Message.of(
                "search.count",
                "there are too many layouts to count within {work} steps of work and {mebibytes} MiB; a narrower board, fewer ships, more answers or a larger budget make it easier, and the odds can still be estimated",
                work,
                bytes / MIB));
    }
}
