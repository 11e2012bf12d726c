package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.examples.cli.io.AtomicFile;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a game is written after every move, if anywhere. A failed write is told, and tried again at the next move. */
public final class SaveFile {
    private final Terminal terminal;
    private final String command;
    private @Nullable Path file;
    private @Nullable Failure fault;
    private boolean isFaultTold;

    public SaveFile(Terminal terminal, String command, @Nullable Path file) {
        this.terminal = terminal;
        this.command = command;
        this.file = file;
    }

    <T> Optional<T> read(Function<String, T> parser) {
        return file == null ? Optional.empty() : read(file, parser);
    }

    /** {@return what is saved there, unless the file is missing or empty} Anything else must be readable. */
    static <T> Optional<T> read(Path file, Function<String, T> parser) {
        if (isVacant(file)) {
            return Optional.empty();
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw Failure.of("save.device", file);
            }
            return Optional.of(TextFile.parse(file, parser));
        } catch (Failure unreadable) {
            throw Failure.of("save.untouched", unreadable);
        }
    }

    /** The first write of a new game. It throws, so that nobody plays on in the belief that the game is being kept. */
    void begin(Supplier<String> text) {
        if (file != null) {
            AtomicFile.write(file, text.get());
        }
    }

    public void write(Supplier<String> text) {
        try {
            begin(text);
            fault = null;
        } catch (Failure failed) {
            fault = failed;
            isFaultTold = false;
        }
    }

    /** Saves in another file from now on, unless that would overwrite something. */
    void moveTo(String name, String text) {
        if (name.isEmpty()) {
            throw Failure.of("save.where");
        }
        Path other = TextFile.path(name);
        if (!other.equals(file) && !isVacant(other)) {
            throw Failure.of("save.taken", name);
        }
        AtomicFile.write(other, text);
        file = other;
        fault = null;
        terminal.tell("save.done", other);
    }

    public void tellFault() {
        if (fault != null && !isFaultTold) {
            terminal.tell("save.failed", fault);
            isFaultTold = true;
        }
    }

    /** Says how an unfinished game goes on. Throws a {@link Failure} if the latest move could not be saved. */
    public void close(boolean isOver) {
        if (fault != null) {
            throw Failure.of("save.lost", fault);
        }
        if (!isOver && file == null) {
            terminal.tell("save.none");
        } else if (!isOver && file != null) {
            terminal.tell("save.resume", command, file);
        }
    }

    private static boolean isVacant(Path file) {
        return Files.notExists(file)
                || (Files.isRegularFile(file) && file.toFile().length() == 0);
    }
}
