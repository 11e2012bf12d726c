package io.github.battleship4j.examples.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** The process's own terminal, through JLine. It is opened at first use, which most commands never make. */
final class SystemConsole {
    private @Nullable LineReader editor;

    static boolean isTerminal(SystemStream stream) {
        try {
            return TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError noNativeLibrary) {
            return false;
        }
    }

    /** {@return a console's own encoding, else UTF-8} ASCII is only what a missing locale gives. */
    static Charset charset(SystemStream stream) {
        String property = stream == SystemStream.Error ? "stderr.encoding" : "stdout.encoding";
        // The property has "sun." before it up to Java 18.
        return Optional.ofNullable(System.getProperty(property, System.getProperty("sun." + property)))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .filter(charset -> !charset.equals(US_ASCII) && !charset.equals(UTF_8) && isTerminal(stream))
                .orElse(UTF_8);
    }

    Device.Size size() {
        org.jline.terminal.Size size = editor().getTerminal().getSize();
        boolean isKnown = size.getColumns() > 0 && size.getRows() > 0;
        return isKnown ? new Device.Size(size.getColumns(), size.getRows()) : Device.Size.USUAL;
    }

    /** {@return a line typed with history and editing, or nothing after Ctrl-D or Ctrl-C} */
    Optional<String> readLine(String prompt) {
        try {
            // JLine reads a prompt as a pattern, in which % begins a directive.
            return Optional.of(editor().readLine(prompt.replace("%", "%%")));
        } catch (EndOfFileException | UserInterruptException left) {
            return Optional.empty();
        }
    }

    private LineReader editor() {
        if (editor == null) {
            Charset charset = charset(SystemStream.Output);
            try {
                editor = LineReaderBuilder.builder()
                        .terminal(TerminalBuilder.builder()
                                .encoding(charset)
                                .stdinEncoding(charset)
                                .stdoutEncoding(charset)
                                .devTty(true)
                                .dumb(true)
                                .graphemeCluster(false)
                                .build())
                        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                        // Pasted lines are then replies one by one.
                        .option(LineReader.Option.BRACKETED_PASTE, false)
                        .option(LineReader.Option.INSERT_TAB, true)
                        .build();
            } catch (IOException error) {
                throw Failure.of("error.terminal", Errors.reason(error));
            }
        }
        return editor;
    }
}
