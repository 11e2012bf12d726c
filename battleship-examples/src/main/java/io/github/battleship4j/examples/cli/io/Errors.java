package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a short message and an exit status. No stack trace reaches a user. */
public final class Errors {
    public static final int DONE = 0;
    public static final int BAD_INPUT = 1;
    public static final int WRONG_USAGE = 2;

    private Errors() {}

    /** {@return the exit status for an error, which is told on standard error} */
    public static int report(Throwable error, Terminal terminal) {
        if (error instanceof ParameterException usage) {
            reportUsage(usage, terminal);
            return WRONG_USAGE;
        }
        terminal.message("battleship: " + describe(error));
        return error instanceof Failure failure ? failure.status() : BAD_INPUT;
    }

    /** {@return the final status, once the results are flushed} A reader that left early, like head, is no error. */
    public static int finish(int status, Terminal terminal) {
        terminal.out().flush();
        terminal.err().flush();
        Optional<String> fault = terminal.outputFault().map(Errors::reason);
        if (fault.isEmpty() || isClosedPipe(fault.get())) {
            return status;
        }
        return report(new Failure("cannot write the results: " + fault.get()), terminal);
    }

    /** {@return why a file could not be read or written, without its name} */
    public static String reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = error instanceof FileSystemException file ? file.getReason() : error.getMessage();
        return reason == null ? "input or output failed" : reason;
    }

    /** Java gives only the system's words, which may be translated, so they are compared with those for a real one. */
    private static boolean isClosedPipe(String reason) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException closed) {
            return reason.equals(closed.getMessage());
        }
        // On Windows that pipe is a pair of sockets, and takes the first write.
        return reason.contains("pipe");
    }

    private static void reportUsage(ParameterException error, Terminal terminal) {
        terminal.message("battleship: " + error.getMessage());
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            terminal.message("Did you mean " + unmatched.getSuggestions().get(0) + "?");
        }
        terminal.message("'" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help' shows the usage.");
    }

    private static String describe(Throwable error) {
        Throwable cause = error.getCause();
        boolean isWrapper = error instanceof ExecutionException
                || error instanceof CompletionException
                || error instanceof UncheckedIOException;
        if (cause != null && isWrapper) {
            return describe(cause);
        }
        if (error instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in JAVA_OPTS=-Xmx2g, or ask for less";
        }
        if (error instanceof IOException io) {
            String file =
                    io instanceof FileSystemException named && named.getFile() != null ? named.getFile() + ": " : "";
            return file + reason(io);
        }
        return isExpected(error) ? String.valueOf(error.getMessage()) : "internal error, please report it: " + error;
    }

    private static boolean isExpected(Throwable error) {
        return error instanceof Failure
                || error instanceof NotationException
                || error instanceof RuleViolationException
                || error instanceof GaveUpException;
    }
}
