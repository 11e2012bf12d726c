package io.github.battleship4j.examples.cli.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.TextReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;

/** The pipes of one running program, and its clock. A thread of its own waits on them, so the referee cannot be held up. */
final class BotProcess {
    static final int SECONDS_TO_START = 5;

    /** The bytes of standard error that are passed on in one game. The rest is read and dropped. */
    private static final int MOST_REMARKS = 64 * 1024;

    private static final Duration GRACE = Duration.ofSeconds(1);

    private final ProcessTree tree;
    private final Process process;
    private final BotLog log;
    private final Duration limit;
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(BotProcess::daemon);
    private final Thread listener = daemon(this::passOnRemarks);
    private final AtomicInteger remarksLeft = new AtomicInteger(MOST_REMARKS);
    private final StringBuilder unsent = new StringBuilder();
    private Duration allowed = Duration.ZERO;
    private Duration used = Duration.ZERO;

    BotProcess(String command, Duration limit, BotLog log) throws Fault {
        try {
            tree = new ProcessTree(command);
        } catch (IOException error) {
            throw new Fault("fault.no-start", Errors.reason(error));
        }
        process = tree.root();
        this.limit = limit;
        this.log = log;
        listener.start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    /** Keeps a line for the next question, or for {@link #endGame}. */
    void tell(String line) {
        log.sent(line);
        unsent.append(line).append('\n');
    }

    /** Starts the clock anew, and returns the answer. */
    String ask(String question) throws Fault {
        allowed = allowed.isZero() ? limit.plusSeconds(SECONDS_TO_START) : limit;
        used = Duration.ZERO;
        return goOn(question, question);
    }

    /** Sends a line, and returns the next one within the time that is left for the question. */
    String goOn(String line, String question) throws Fault {
        tell(line);
        send();
        long start = System.nanoTime();
        try {
            Optional<String> answer = await(
                    pipes.submit(this::readLine), start + allowed.minus(used).toNanos());
            used = used.plusNanos(System.nanoTime() - start);
            if (answer.isEmpty()) {
                throw hasExited(GRACE) ? exited(question) : fault("fault.closed", question);
            }
            log.received(answer.get());
            if (answer.get().length() > TextReader.LONGEST_LINE) {
                throw fault("fault.long", TextReader.LONGEST_LINE);
            }
            return answer.get();
        } catch (TimeoutException late) {
            throw process.isAlive() ? fault("fault.late", question, allowed.toMillis() / 1000.0) : exited(question);
        } catch (ExecutionException broken) {
            throw hasExited(GRACE) ? exited(question) : fault("fault.closed", question);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** A child may hold the pipe open after the program has crashed, so the wait ends within a second of that. */
    private Optional<String> await(Future<Optional<String>> line, long deadline)
            throws InterruptedException, ExecutionException, TimeoutException {
        while (true) {
            boolean isLastWait = !process.isAlive() || deadline - System.nanoTime() <= GRACE.toNanos() / 2;
            try {
                return line.get(Math.min(deadline - System.nanoTime(), GRACE.toNanos() / 2), TimeUnit.NANOSECONDS);
            } catch (TimeoutException notYet) {
                if (isLastWait) {
                    throw notYet;
                }
            }
        }
    }

    private Fault exited(String question) {
        return fault("fault.exited", question, process.exitValue());
    }

    private Fault fault(String key, Object... arguments) {
        if (tree.isExiting()) {
            throw new CancellationException();
        }
        return new Fault(key, arguments);
    }

    void endGame() {
        send();
        remarksLeft.set(MOST_REMARKS);
    }

    private void send() {
        byte[] bytes = unsent.toString().getBytes(UTF_8);
        unsent.setLength(0);
        pipes.execute(() -> {
            try {
                process.getOutputStream().write(bytes);
                process.getOutputStream().flush();
            } catch (IOException notReading) {
                // Only what it answers is judged, and the next read tells that.
            }
        });
    }

    /** {@return a line, or as much of one as shows that it is too long} */
    private Optional<String> readLine() throws IOException {
        InputStream in = process.getInputStream();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        // A character has at most three bytes.
        for (; next >= 0 && next != '\n' && line.size() <= 3 * TextReader.LONGEST_LINE; next = in.read()) {
            line.write(next);
        }
        return next < 0 && line.size() == 0
                ? Optional.empty()
                : Optional.of(line.toString(UTF_8).strip());
    }

    private void passOnRemarks() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] piece = new byte[MOST_REMARKS];
        try (InputStream in = process.getErrorStream()) {
            for (int length = in.read(piece); length >= 0; length = in.read(piece)) {
                for (int at = 0; at < length && remarksLeft.get() > 0; at++) {
                    line.write(piece[at]);
                    boolean isLast = remarksLeft.decrementAndGet() == 0;
                    if (isLast || piece[at] == '\n') {
                        log.remarked(line.toString(UTF_8).stripTrailing() + (isLast ? "…" : ""));
                        line.reset();
                    }
                }
            }
        } catch (IOException closed) {
            // The program has ended.
        }
        if (line.size() > 0) {
            log.remarked(line.toString(UTF_8));
        }
    }

    /** Ends its input, and gives it a moment to exit by itself. */
    void close() {
        pipes.execute(() -> IOUtils.closeQuietly(process.getOutputStream()));
        hasExited(GRACE);
        kill();
    }

    /** Returns once its last remarks, such as a stack trace, are in the log. */
    void kill() {
        tree.kill();
        pipes.shutdownNow();
        try {
            listener.join(GRACE.toMillis());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasExited(Duration wait) {
        try {
            return process.waitFor(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
