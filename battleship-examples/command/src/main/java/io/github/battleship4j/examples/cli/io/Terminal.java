package io.github.battleship4j.examples.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.language.Language;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** A command's three streams, and what is known of the screen behind them. */
public final class Terminal {
    private static final int LONGEST_MESSAGE = 4000;

    private final InputStream in;
    private final WatchedStream results;
    private final PrintWriter out;
    private final PrintWriter err;
    private @Nullable Device device;
    private Language language = Language.ENGLISH;
    private List<Rule> plugged = List.of();

    /** For streams that are pipes or files, as in a test. */
    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, Device.PIPES);
    }

    public Terminal(InputStream in, OutputStream out, OutputStream err, Device device) {
        this(in, out, UTF_8, err, UTF_8, device);
    }

    private Terminal(
            InputStream in, OutputStream out, Charset ofOut, OutputStream err, Charset ofErr, @Nullable Device device) {
        this.in = in;
        this.results = new WatchedStream(out);
        this.out = new PrintWriter(new OutputStreamWriter(results, ofOut));
        this.err = new PrintWriter(new OutputStreamWriter(err, ofErr), true);
        this.device = device;
    }

    /** Pipes and files are always in UTF-8, and a console is in its own encoding. */
    public static Terminal system() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                SystemConsole.charset(SystemStream.Output),
                new FileOutputStream(FileDescriptor.err),
                SystemConsole.charset(SystemStream.Error),
                null);
    }

    /** {@return standard output, for results} It is buffered: flush it before a long wait. */
    public PrintWriter out() {
        return out;
    }

    /** {@return standard error, for messages and progress} */
    public PrintWriter err() {
        return err;
    }

    /** Tells one line on standard error, after the results so far. The text may hold anything that a user gave. */
    public void message(String text) {
        out.flush();
        err.println(printable(text));
    }

    /** Tells one of the command's texts, as {@link #message} does. */
    public void tell(String key, Object... arguments) {
        message(language.text(key, arguments));
    }

    /** {@return whether results can no longer be written, so that a long output may as well stop} */
    public boolean isOutputClosed() {
        return results.fault != null;
    }

    /** {@return a text cut to a sane length, with whatever could steer a terminal or break a line spelled out} */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        int at = 0;
        while (at < text.length() && shown.length() < LONGEST_MESSAGE) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            switch (Character.getType(character)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                    shown.append(String.format(Locale.ROOT, "<U+%04X>", character));
                default -> shown.appendCodePoint(character);
            }
        }
        return at < text.length() ? shown + "…" : shown.toString();
    }

    /** {@return the language of what people read} What scripts read is the same in all. */
    public Language language() {
        return language;
    }

    public void speak(Language chosen) {
        language = chosen;
    }

    /** {@return the user's own rules, which any file may name} */
    public List<Rule> plugged() {
        return plugged;
    }

    public void plug(List<Rule> rules) {
        plugged = List.copyOf(rules);
    }

    public InputStream in() {
        return in;
    }

    /** JLine is asked at the first call, which most commands never make. */
    public Device device() {
        if (device == null) {
            device = Device.of(SystemConsole::isTerminal, System.getenv());
        }
        return device;
    }

    Optional<IOException> outputFault() {
        return Optional.ofNullable(results.fault);
    }

    /** Keeps the reason of the first failed write, which a PrintWriter would swallow, and drops what follows. */
    private static final class WatchedStream extends OutputStream {
        private final OutputStream target;
        private volatile @Nullable IOException fault;

        WatchedStream(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                if (fault == null) {
                    target.write(bytes, offset, length);
                    target.flush();
                }
            } catch (IOException error) {
                fault = error;
            }
        }
    }
}
