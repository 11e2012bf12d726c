package io.github.battleship4j.examples.web.games;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Wakes the requests that wait for a match to change. A waiting request holds no thread. */
public final class ChangeNotifier {
    /** Less than the 30 seconds after which Jetty and many proxies drop a silent connection. */
    private static final int LONGEST_WAIT_SECONDS = 25;

    private final Map<Long, CompletableFuture<Boolean>> awaited = new ConcurrentHashMap<>();

    /** Completes at the match's next change, with true, or when the wait has been long enough, with false. */
    public CompletableFuture<Boolean> next(long matchId) {
        CompletableFuture<Boolean> change = awaited.computeIfAbsent(
                matchId,
                id -> new CompletableFuture<Boolean>()
                        .completeOnTimeout(false, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS));
        return change.whenComplete((changed, failure) -> awaited.remove(matchId, change))
                .copy();
    }

    /** Ends every wait, as if it had been long enough. */
    public void releaseAll() {
        awaited.values().forEach(change -> change.complete(false));
    }

    void announce(long matchId) {
        CompletableFuture<Boolean> change = awaited.remove(matchId);
        if (change != null) {
            change.complete(true);
        }
    }
}
