package io.github.battleship4j.examples.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;

/**
 * Writes UTF-8 through any link, so that a crash leaves all of the old text or all of the new. What cannot be written is a
 * {@link Failure} that names the file.
 */
public final class OutputFile {
    /** How every picture of the library begins. A drawing program that saves one begins it otherwise. */
    private static final byte[] PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='".getBytes(UTF_8);

    private OutputFile() {}

    /** Replaces nothing but an earlier picture. */
    public static void writePicture(Path file, String svg) {
        try {
            if (Files.isRegularFile(file) && !isVacant(file)) {
                try (InputStream old = Files.newInputStream(file)) {
                    if (!Arrays.equals(old.readNBytes(PICTURE.length), PICTURE)) {
                        throw Failure.usage("usage.overwrite", file);
                    }
                }
            }
            write(file, svg, false);
        } catch (IOException error) {
            throw unwritable(file, error);
        }
    }

    /** Writes what only the owner may read, since it shows fleets. */
    public static void writeSecret(Path file, String text) {
        try {
            write(file, text, true);
        } catch (IOException error) {
            throw unwritable(file, error);
        }
    }

    /** Writes a file that is not there yet, or with {@code APPEND} goes on with one. */
    public static void add(Path file, String text, StandardOpenOption how) {
        try {
            Files.write(file, text.getBytes(UTF_8), how, WRITE);
        } catch (IOException error) {
            throw unwritable(file, error);
        }
    }

    /** {@return whether the file is missing or empty} */
    public static boolean isVacant(Path file) {
        return Files.notExists(file)
                || (Files.isRegularFile(file) && file.toFile().length() == 0);
    }

    private static void write(Path file, String text, boolean isSecret) throws IOException {
        if (Files.isRegularFile(file)) {
            replace(file.toRealPath(), text, isSecret);
        } else if (!Files.notExists(file)) {
            // A device or a pipe has no text to lose, and must stay what it is.
            Files.write(file, text.getBytes(UTF_8));
        } else if (Files.isSymbolicLink(file)) {
            write(file.resolveSibling(Files.readSymbolicLink(file)), text, isSecret);
        } else {
            replace(file.toAbsolutePath(), text, isSecret);
        }
    }

    private static void replace(Path file, String text, boolean isSecret) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft =
                file.resolveSibling(".battleship-" + ProcessHandle.current().pid() + ".tmp");
        draft.toFile().deleteOnExit();
        Files.deleteIfExists(draft);
        try (FileChannel channel = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), permissions(file, isSecret))) {
            Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
            channel.force(false);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Windows has none of these: there a file takes the rights of its folder. */
    private static FileAttribute<?>[] permissions(Path file, boolean isSecret) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")
                || (!isSecret && !Files.exists(file))) {
            return new FileAttribute<?>[0];
        }
        Set<PosixFilePermission> wanted =
                isSecret ? PosixFilePermissions.fromString("rw-------") : Files.getPosixFilePermissions(file);
        return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(wanted)};
    }

    private static Failure unwritable(Path file, IOException error) {
        return Failure.of("file.unwritable", file, Errors.reason(error));
    }
}
