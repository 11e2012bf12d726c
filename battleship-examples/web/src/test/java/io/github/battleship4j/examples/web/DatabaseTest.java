package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.examples.web.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @TempDir
    Path data;

    @Test
    void aTransactionKeepsAllOrNothing() throws IOException {
        try (Database database = new Database(data)) {
            database.write("CREATE TABLE notes (note TEXT NOT NULL)");
            String insert = "INSERT INTO notes VALUES (?)";
            assertThatThrownBy(() ->
                            database.transaction(() -> database.transaction(() -> database.write(insert, "lost"))
                                    && database.write("INSERT INTO notes VALUES (NULL)")))
                    .hasMessageContaining("cannot write");
            database.transaction(() -> database.write(insert, "one") && database.write(insert, "two"));
        }
        try (Database reopened = new Database(data)) {
            assertThat(reopened.read(row -> row.getString(1), "SELECT note FROM notes"))
                    .containsExactly("one", "two");
        }
    }

    @Test
    void writesAreSyncedPastTheDrivesCache() throws IOException {
        try (Database database = new Database(data)) {
            assertThat(database.read(row -> row.getInt(1), "PRAGMA synchronous"))
                    .containsExactly(2);
            assertThat(database.read(row -> row.getInt(1), "PRAGMA fullfsync")).containsExactly(1);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFileAndItsLogAreTheOwnersAloneWhetherNewOrOld() throws IOException {
        for (String table : List.of("fresh", "reopened")) {
            try (Database database = new Database(data);
                    Stream<Path> files = Files.list(data)) {
                database.write("CREATE TABLE " + table + " (note TEXT)");
                assertThat(files)
                        .hasSize(2)
                        .allSatisfy(
                                file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                                        .isEqualTo("rw-------"));
            }
            Files.setPosixFilePermissions(data.resolve("games.db"), PosixFilePermissions.fromString("rw-r--r--"));
        }
    }
}
