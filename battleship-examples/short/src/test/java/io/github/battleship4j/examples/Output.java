package io.github.battleship4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Collects what an example prints. */
final class Output {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    final PrintStream stream = new PrintStream(bytes, true, UTF_8);

    String text() {
        return bytes.toString(UTF_8).replace("\r\n", "\n");
    }
}
