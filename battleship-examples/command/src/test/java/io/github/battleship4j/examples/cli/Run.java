package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command in this process: its exit status and what it wrote, with Unix line ends. */
public record Run(int status, String out, String err) {
    /** Runs with no input. Each argument is passed as its text, so a path or a number will do. */
    public static Run of(Object... args) {
        return piped("", args);
    }

    /** Runs with piped input. */
    public static Run piped(String input, Object... args) {
        return on(Device.PIPES, input, args);
    }

    static Run on(Device device, String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, device);
        int status = Main.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, text(out), text(err));
    }

    /** {@return the lines of standard output} */
    public List<String> lines() {
        return out.lines().toList();
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(UTF_8).replace("\r\n", "\n");
    }
}
