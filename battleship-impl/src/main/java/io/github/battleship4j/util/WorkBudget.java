package io.github.battleship4j.util;

/** Work that a search may still do, so that it ends at the same point on every machine. A unit is about a nanosecond. */
@Mutable
public final class WorkBudget {
    private long left;

    public WorkBudget(long work) {
        left = work;
    }

    public void spend(long work) {
        left -= work;
    }

    public long left() {
        return left;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
