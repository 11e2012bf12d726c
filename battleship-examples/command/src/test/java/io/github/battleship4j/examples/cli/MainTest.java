package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jline.terminal.spi.SystemStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"play", "replay", "check", "fleet", "rules", "count", "heat", "review", "assist"})
    void everyCommandIsListedAndHasHelp(String command) {
        assertThat(Run.of("--help").out()).contains("\n  " + command + " ");
        Run help = Run.of(command, "--help");
        assertThat(help.status()).isZero();
        assertThat(Run.of("help", command)).isEqualTo(help);
        assertThat(help.out()).startsWith("Usage: battleship " + command);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plya",
                "replay",
                "check",
                "fleet --count -1",
                "fleet --count many",
                "fleet --seed 99999999999999999999",
                "fleet --style middle",
                "play --bot nobody",
                "count --player 1",
                "count --game game.txt",
                "heat --game game.txt --player 3",
                "rules classic large"
            })
    void wrongUsageIsStatusTwoWithNoResults(String line) {
        Run run = Run.of((Object[]) line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("battleship: ").doesNotContain("Exception", "java.");
    }

    @Test
    void noCommandShowsTheUsage() {
        Run run = Run.of();
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Usage: battleship", "play");
    }

    @Test
    void aMisspeltCommandSuggestsTheNearest() {
        assertThat(Run.of("replya").err()).contains("Did you mean replay?");
    }

    @Test
    void argumentsCannotSteerTheTerminal() {
        String hostile = "a\033[2J\u202Eb\nc: valid";
        for (Run run : List.of(Run.of(hostile), Run.of("replay", hostile), Run.of("check", hostile))) {
            assertThat(run.out() + run.err()).contains("a<U+001B>[2J").doesNotContain("\033", "\u202E", "\nc: valid");
        }
    }

    @Test
    void aClosedPipeStopsTheOutputQuietly() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        Terminal closed = new Terminal(InputStream.nullInputStream(), Channels.newOutputStream(pipe.sink()), err);
        assertThat(Main.run(closed, "fleet", "--count", "999999999999")).isZero();
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    @Test
    void aFullDiskIsAFailure() {
        assertThat(Main.run(failingWith("No space left on pipe.txt"), "rules")).isOne();
        assertThat(err.toString(UTF_8)).contains("cannot write the results: No space left");
    }

    @Test
    void runningOutOfMemoryIsOneLine() {
        Throwable inAWorker = new CompletionException(new OutOfMemoryError("Java heap space"));
        assertThat(Errors.report(inAWorker, failingWith("unused"))).isOne();
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("out of memory", "-Xmx");
    }

    @Test
    void colourNeedsAScreenAndNoObjection() {
        assertThat(Device.of(stream -> true, Map.of()).hasColour()).isTrue();
        assertThat(Device.of(stream -> true, Map.of("NO_COLOR", "")).hasColour())
                .isTrue();
        assertThat(Device.of(stream -> true, Map.of("NO_COLOR", "1")).hasColour())
                .isFalse();
        assertThat(Device.of(stream -> true, Map.of("TERM", "dumb")).hasColour())
                .isFalse();
        assertThat(Device.of(stream -> stream != SystemStream.Output, Map.of()).hasColour())
                .isFalse();
    }

    private Terminal failingWith(String reason) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(reason);
            }
        };
        return new Terminal(InputStream.nullInputStream(), failing, err);
    }
}
