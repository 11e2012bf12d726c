package io.github.battleship4j.examples.web.games;

import io.github.battleship4j.examples.web.store.Match;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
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
    private final Matches matches;
    private final Duration pause;
    private final int mostDue;

    public BotRunner(Matches matches, Duration pause, int mostDue) {
        this.matches = matches;
        this.pause = pause;
        this.mostDue = mostDue;
    }

    /** Refuses a new game while the bots are behind with the present ones. */
    public void requireRoom() {
        if (due.size() >= mostDue) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "The bots are busy with other games. Try again in a moment, or play a friend.");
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
                matches.playBot(id);
            } finally {
                due.remove(id);
            }
            // Loaded afresh, since a quick reply may have found this task still due and left the next move to it.
            wake(matches.match(id));
        } catch (RuntimeException failure) {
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
