package io.github.battleship4j.notation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of format 1. They are never edited: a later version must go on reading them. */
final class Fixtures {
    private static final Path FOLDER =
            Path.of(System.getProperty("project.root"), "battleship-impl/src/test/resources/format-1");

    private Fixtures() {}

    static String read(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
