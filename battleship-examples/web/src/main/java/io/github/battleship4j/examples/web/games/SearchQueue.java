package io.github.battleship4j.examples.web.games;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets a few costly searches run and a few more wait, and refuses the rest, so that moves are never crowded out. */
public final class SearchQueue {
    private final Semaphore admitted;
    private final Semaphore running;

    public SearchQueue(int workers, int waiting) {
        admitted = new Semaphore(workers + waiting);
        running = new Semaphore(workers, true);
    }

    public <T> T run(Supplier<T> search) {
        if (!admitted.tryAcquire()) {
            throw Refusal.of(HttpStatus.TOO_MANY_REQUESTS, "web.searches-busy");
        }
        running.acquireUninterruptibly();
        try {
            return search.get();
        } finally {
            running.release();
            admitted.release();
        }
    }
}
