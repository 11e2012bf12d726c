package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.language.Sayable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a short message and an exit status. No stack trace reaches a user. */
public final class Errors {
    public static final int DONE = 0;
    public static final int BAD_INPUT = 1;
    public static final int WRONG_USAGE = 2;

    /** Windows' ERROR_BROKEN_PIPE and ERROR_NO_DATA. */
    private static final List<Integer> CLOSED_PIPE_ERRORS = List.of(109, 232);

    private Errors() {}

    /** {@return the exit status for an error, which is told on standard error} */
    public static int report(Throwable error, Terminal terminal) {
        if (error instanceof ParameterException usage) {
            reportUsage(usage, terminal);
            return WRONG_USAGE;
        }
        if (error instanceof CancellationException || error.getCause() instanceof CancellationException) {
            // Java is exiting, as after Ctrl-C, and has stopped a program.
            return BAD_INPUT;
        }
        terminal.message("battleship: " + describe(error, terminal.language()));
        return error instanceof Failure failure ? failure.status() : BAD_INPUT;
    }

    /** {@return the final status, once the results are flushed} A reader that left early, like head, is no error. */
    public static int finish(int status, Terminal terminal) {
        terminal.out().flush();
        terminal.err().flush();
        Optional<IOException> fault = terminal.outputFault();
        if (fault.isEmpty() || isClosedPipe(String.valueOf(fault.get().getMessage()))) {
            return status;
        }
        return report(Failure.of("error.output", reason(fault.get())), terminal);
    }

    /** {@return why a file could not be read or written, without its name} */
    public static Sayable reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return Sayable.of("error.no-file");
        }
        if (error instanceof FileAlreadyExistsException) {
            return Sayable.of("error.exists");
        }
        if (error instanceof AccessDeniedException) {
            return Sayable.of("error.denied");
        }
        String reason = error instanceof FileSystemException file ? file.getReason() : error.getMessage();
        return reason == null ? Sayable.of("error.io") : language -> reason;
    }

    /** Java gives only the system's words, which may be translated, so they are compared with those for a real one. */
    private static boolean isClosedPipe(String reason) {
        if (OSUtils.IS_WINDOWS) {
            return CLOSED_PIPE_ERRORS.stream()
                    .anyMatch(code -> windowsWords(code).startsWith(reason));
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException closed) {
            return reason.equals(closed.getMessage());
        }
        return false;
    }

    private static String windowsWords(int code) {
        byte[] words = new byte[1024];
        int length =
                Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, code, 0, words, words.length / 2, null);
        return new String(words, 0, 2 * length, StandardCharsets.UTF_16LE);
    }

    private static void reportUsage(ParameterException error, Terminal terminal) {
        terminal.message("battleship: " + UsageError.words(error).in(terminal.language()));
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            terminal.tell("usage.suggestion", unmatched.getSuggestions().get(0));
        }
        terminal.tell("usage.help", error.getCommandLine().getCommandSpec().qualifiedName());
    }

    private static String describe(Throwable error, Language language) {
        Throwable cause = error.getCause();
        boolean isWrapper = error instanceof ExecutionException
                || error instanceof CompletionException
                || error instanceof UncheckedIOException;
        if (cause != null && isWrapper) {
            return describe(cause, language);
        }
        if (error instanceof OutOfMemoryError) {
            return language.text("error.memory");
        }
        if (error instanceof IOException io) {
            String file =
                    io instanceof FileSystemException named && named.getFile() != null ? named.getFile() + ": " : "";
            return file + reason(io).in(language);
        }
        return isExpected(error)
                ? language.say((RuntimeException) error)
                : language.text("error.internal", error.toString());
    }

    private static boolean isExpected(Throwable error) {
        return error instanceof Failure
                || error instanceof NotationException
                || error instanceof RuleViolationException
                || error instanceof GaveUpException;
    }
}
