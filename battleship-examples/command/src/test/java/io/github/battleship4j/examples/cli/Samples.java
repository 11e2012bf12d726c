package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Files and input that several tests of the command share. */
final class Samples {
    static final String CLASSIC_FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";

    /** Player 2 is to move. */
    static final String SMALL_GAME = """
            board: 4x3
            ships: 2 1
            first: 1
            fleet 1: A1-B1 D3
            fleet 2: A3-B3 D1
            1: D1 sunk
            1: B2 miss
            """;

    private Samples() {}

    static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static Game gameIn(Path file) {
        return TextFile.parse(file, Notation::parseGame);
    }

    /** {@return every cell in reading order, one a line} */
    static String everyCell(RuleSet rules) {
        return rules.board().cells().stream()
                .filter(cell -> !rules.islands().contains(cell))
                .map(cell -> rules.letters().format(cell) + "\n")
                .collect(Collectors.joining());
    }

    static Device screen(int columns, int rows, boolean hasColour) {
        return new Device(true, true, true, hasColour, () -> new Device.Size(columns, rows), Optional.empty());
    }

    static String withoutEscapes(String text) {
        return text.replaceAll("\033\\[[0-9;]*[a-zA-Z]", "");
    }

    /** Waits until a process is gone, or is dead and only waits for a parent to notice. The caller's time-out fails it. */
    static void awaitEndOf(String pid) {
        while (ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent()) {
            assertThat(Thread.interrupted())
                    .as("process %s is still running", pid)
                    .isFalse();
            LockSupport.parkNanos(10_000_000);
        }
    }
}
