package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.examples.web.store.Match;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Plays the bots' moves in the background, one move a task, so that games take turns on the few threads. It keeps
 * nothing that matters: whenever a player sees a match, {@link #wake} is called, which also resumes a move that a
 * restart or a failure interrupted.
 */
public final class BotRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BotRunner.class);

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(ServerLimits.WORKERS);
    private final Set<Long> due = ConcurrentHashMap.newKeySet();
    private final LongConsumer play;
    private final LongFunction<Match> load;
    private final Duration pause;
    private final int mostDue;

    /** Takes what makes the move that is due in a match, and what loads one, each by its id. */
    public BotRunner(LongConsumer play, LongFunction<Match> load, Duration pause, int mostDue) {
        this.play = play;
        this.load = load;
        this.pause = pause;
        this.mostDue = mostDue;
    }

    /** Refuses a new game while the bots are behind with the present ones. */
    public void requireRoom() {
        if (due.size() >= mostDue) {
            throw Refusal.of(HttpStatus.TOO_MANY_REQUESTS, "web.bots-busy");
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // move() logs its own failures
    public void wake(Match match) {
        if (match.awaitsBot() && due.add(match.id())) {
            long id = match.id();
            threads.schedule(() -> move(id), pause.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void move(long id) {
        try {
            try {
                play.accept(id);
            } finally {
                due.remove(id);
            }
            // Loaded afresh, since a quick reply may have found this task still due and left the next move to it.
            wake(load.apply(id));
        } catch (RuntimeException | Error failure) {
            if (!threads.isShutdown()) {
                LOG.error("The bot of game {} could not move", id, failure);
            }
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
