package io.github.battleship4j.util;

import org.jspecify.annotations.Nullable;

/** Work that a search may still do, so that it ends at the same point on every machine. A unit is about a nanosecond. */
@Mutable
public final class WorkBudget {
    private final @Nullable WorkBudget whole;
    private long left;

    public WorkBudget(long work) {
        this(work, null);
    }

    private WorkBudget(long work, @Nullable WorkBudget whole) {
        left = work;
        this.whole = whole;
    }

    /** At most so much of what is left. What the part spends is spent here too. */
    public WorkBudget part(long work) {
        return new WorkBudget(Math.min(work, left), this);
    }

    public void spend(long work) {
        left -= work;
        if (whole != null) {
            whole.spend(work);
        }
    }

    public long left() {
        return left;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
