package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;

/** Work that a search may still do, so that it ends at the same point on every machine. A unit is about a nanosecond. */
@Mutable
final class Budget {
    private long left;

    Budget(long work) {
        left = work;
    }

    void spend(long work) {
        left -= work;
    }

    boolean isSpent() {
        return left <= 0;
    }
}
