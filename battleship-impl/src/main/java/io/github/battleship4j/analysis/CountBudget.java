package io.github.battleship4j.analysis;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.util.WorkBudget;

/**
 * The work that one way to an answer may take, in steps of roughly a nanosecond each, and the memory that goes with it.
 *
 * @param limit for all the ways that are tried together
 */
record CountBudget(long work, long bytes, WorkBudget limit) {
    private static final long MIB = 1 << 20;
    private static final long QUICK_WORK = 1_000_000_000L;
    private static final long DEFAULT_WORK = 30_000_000_000L;

    /** The three sizes suit heaps of 192 MiB, 256 MiB and 1 GiB. */
    CountBudget(long work, WorkBudget limit) {
        this(work, (work <= QUICK_WORK ? 96 : work <= DEFAULT_WORK ? 144 : 640) * MIB, limit);
    }

    CountBudget(long work) {
        this(work, Analyser.limitFor(work));
    }

    CountBudget atMost(long most) {
        return new CountBudget(Math.min(work, most), bytes, limit);
    }

    GaveUpException exceeded() {
        return new GaveUpException(Message.of(
                "search.count",
                "there are too many layouts to count within {work} steps of work and {mebibytes} MiB; a narrower board, fewer ships, more answers or a larger budget make it easier, and the odds can still be estimated",
                work,
                bytes / MIB));
    }
}
