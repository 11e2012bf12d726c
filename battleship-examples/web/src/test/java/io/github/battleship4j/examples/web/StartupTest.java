package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the operator is told when the server cannot start. */
@Timeout(120)
class StartupTest {
    @TempDir
    Path data;

    @Test
    void aPortInUse() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(failure(data, taken.getLocalPort()))
                    .contains("cannot listen on port " + taken.getLocalPort(), "--port");
        }
        // The failed start has let go of the database.
        Servers.start(data).close();
    }

    @Test
    void aFileWhereTheFolderShouldBe() throws IOException {
        Path file = Files.writeString(data.resolve("notes"), "mine");

        assertThat(failure(file, 0)).contains("notes is not a folder", "--data");
        assertThat(failure(file.resolve("games"), 0)).contains("--data");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aFolderWithoutWritePermission() {
        assumeFalse(!data.toFile().setWritable(false) || Files.isWritable(data), "this user may write anywhere");

        assertThat(failure(data, 0)).contains("no permission to write", "--data");
    }

    @Test
    void aLaterSchemaIsNamedAndLeftUntouched() throws Exception {
        Servers.start(data).close();
        Servers.execute(data, "PRAGMA user_version = 99");

        assertRefusedAndUntouched("has schema version 99, and this release reads up to");
    }

    @Test
    void anotherProgramsDatabaseIsLeftUntouched() throws Exception {
        Servers.execute(data, "CREATE TABLE games (title TEXT)");
        assertRefusedAndUntouched("is not a database of the web game");

        Servers.execute(data, "PRAGMA user_version = 1");
        assertRefusedAndUntouched("is not a database of the web game");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftUntouched() throws IOException {
        Files.writeString(data.resolve("games.db"), "a shopping list\n".repeat(100));

        assertRefusedAndUntouched("is not a database of the web game");
    }

    @Test
    void aSecondServerOnOneFolder() throws IOException {
        try (WebServer first = Servers.start(data)) {
            assertThat(failure(data, 0)).contains("in use by another server");
            assertThat(Client.of(first).hostFriend(Client.SMALL_RULES).state().has("invitation"))
                    .isTrue();
        }
    }

    @Test
    void aFolderMayHaveAnyName() throws IOException {
        Path odd = data.resolve("my games #1 100%");
        Servers.start(odd).close();

        assertThat(odd.resolve("games.db")).isNotEmptyFile();
    }

    private void assertRefusedAndUntouched(String cause) throws IOException {
        Path file = data.resolve("games.db");
        byte[] before = Files.readAllBytes(file);

        assertThat(failure(data, 0)).contains(cause);
        assertThat(file).hasBinaryContent(before);
        assertThat(data.toFile().list()).containsExactly("games.db");
    }

    private static String failure(Path folder, int port) {
        Settings settings = new Settings("127.0.0.1", port, folder, 1, Duration.ZERO, List.of());
        String message =
                catchIOException(() -> WebServer.start(settings).close()).getMessage();
        assertThat(message).doesNotContain("Exception");
        return message;
    }
}
