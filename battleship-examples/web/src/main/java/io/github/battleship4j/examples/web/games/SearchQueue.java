package io.github.battleship4j.examples.web.games;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Bounds the searches. A costly one waits its turn for one of a few workers. A cheap one never waits, so it shares the
 * processor with those few. Past their limits both are refused.
 */
public final class SearchQueue {
    private final Semaphore cheap;
    private final Semaphore costly;
    private final Semaphore workers;

    public SearchQueue(int mostCheap, int workers, int mostWaiting) {
        cheap = new Semaphore(mostCheap);
        costly = new Semaphore(workers + mostWaiting);
        this.workers = new Semaphore(workers, true);
    }

    public <T> T runAtOnce(Supplier<T> search) {
        return admit(cheap, search);
    }

    /** The search is handed a pause to take between its steps. That lets others go first, and throws if the asker has left. */
    public <T> T runInTurn(BooleanSupplier askerHasLeft, Function<Runnable, T> search) {
        return admit(costly, () -> {
            workers.acquireUninterruptibly();
            try {
                stopIf(askerHasLeft);
                return search.apply(() -> {
                    workers.release();
                    workers.acquireUninterruptibly();
                    stopIf(askerHasLeft);
                });
            } finally {
                workers.release();
            }
        });
    }

    private static void stopIf(BooleanSupplier askerHasLeft) {
        if (askerHasLeft.getAsBoolean()) {
            throw new Refusal(HttpStatus.CLIENT_CLOSED_REQUEST, "The connection was closed before the answer.");
        }
    }

    private static <T> T admit(Semaphore places, Supplier<T> search) {
        if (!places.tryAcquire()) {
            throw Refusal.of(HttpStatus.TOO_MANY_REQUESTS, "web.searches-busy");
        }
        try {
            return search.get();
        } finally {
            places.release();
        }
    }
}
