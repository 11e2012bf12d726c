package io.github.battleship4j.examples.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Writes a file so that a crash leaves either all of the old text or all of the new. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes UTF-8, through any link and keeping the permissions. Throws a {@link Failure} that names the file. */
    public static void write(Path file, String text) {
        try {
            if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), text);
            } else if (Files.exists(file) || Files.isSymbolicLink(file)) {
                // A device, a pipe or a link to nothing yet has no text to lose, and must stay what it is.
                Files.write(file, text.getBytes(UTF_8));
            } else {
                replace(file.toAbsolutePath(), text);
            }
        } catch (IOException error) {
            throw Failure.of("file.unwritable", file, Errors.reason(error));
        }
    }

    private static void replace(Path file, String text) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft =
                file.resolveSibling(".battleship-" + ProcessHandle.current().pid() + ".tmp");
        draft.toFile().deleteOnExit();
        Files.deleteIfExists(draft);
        try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
            PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (exists && posix != null) {
                Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
            }
            Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
            channel.force(false);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
