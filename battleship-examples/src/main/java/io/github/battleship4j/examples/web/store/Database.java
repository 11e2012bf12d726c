package io.github.battleship4j.examples.web.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** Opens the SQLite file, and creates its schema or checks its version. */
final class Database {
    static final String FILE_NAME = "games.db";
    static final int SCHEMA_VERSION = 1;

    // One table, so that every change is one statement and needs no transaction of ours.
    private static final String SCHEMA = """
            CREATE TABLE games (
                id          INTEGER PRIMARY KEY AUTOINCREMENT,
                version     INTEGER NOT NULL,
                changed_at  INTEGER NOT NULL, -- seconds since 1970
                host_token  TEXT NOT NULL UNIQUE, -- this and the next two are fingerprints
                guest_token TEXT UNIQUE,
                invitation  TEXT UNIQUE, -- null once claimed
                bot         TEXT,
                bot_seed    INTEGER,
                saved_game  TEXT NOT NULL
            ) STRICT""";

    private Database() {}

    static Connection open(Path folder) throws IOException {
        Path file = folder.toAbsolutePath().resolve(FILE_NAME);
        requireWritable(folder, file);
        SQLiteConfig config = new SQLiteConfig();
        // A second server on the same file could not tell this one's players of its moves.
        config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
        try {
            Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            try {
                prepare(connection, file);
                return connection;
            } catch (SQLException | IOException failure) {
                connection.close();
                throw failure;
            }
        } catch (SQLException failure) {
            throw new IOException(explain(failure, file), failure);
        }
    }

    private static void requireWritable(Path folder, Path file) throws IOException {
        String advice = "; choose another folder with --data";
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException failure) {
            throw new IOException(failure.getFile() + " is not a folder" + advice, failure);
        } catch (IOException failure) {
            throw new IOException("cannot create the folder " + folder + advice, failure);
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            throw new IOException("no permission to write " + file + advice);
        }
    }

    private static void prepare(Connection connection, Path file) throws SQLException, IOException {
        try (Statement statement = connection.createStatement()) {
            // Nothing is written until the file is known to be ours.
            int version = number(statement, "PRAGMA user_version");
            if (version > SCHEMA_VERSION) {
                throw new IOException(file + " has schema version " + version + ", and this release reads up to "
                        + SCHEMA_VERSION + "; use a newer release, or another folder with --data");
            }
            boolean isNew = version == 0 && number(statement, "SELECT count(*) FROM sqlite_schema") == 0;
            boolean hasGames =
                    number(statement, "SELECT count(*) FROM pragma_table_info('games') WHERE name = 'saved_game'") > 0;
            if (!isNew && !(version == SCHEMA_VERSION && hasGames)) {
                throw new IOException(notOurs(file));
            }
            statement.execute("PRAGMA journal_mode = WAL");
            // A statement returns only when its change has reached the disk.
            statement.execute("PRAGMA synchronous = FULL");
            statement.execute("BEGIN EXCLUSIVE");
            if (isNew) {
                statement.execute(SCHEMA);
                statement.execute("PRAGMA user_version = " + SCHEMA_VERSION);
            }
            statement.execute("COMMIT");
        }
    }

    private static int number(Statement statement, String query) throws SQLException {
        try (ResultSet result = statement.executeQuery(query)) {
            result.next();
            return result.getInt(1);
        }
    }

    private static String explain(SQLException failure, Path file) {
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
            case SQLITE_BUSY ->
                file + " is in use by another server; stop that one, or choose another folder with --data";
            case SQLITE_NOTADB -> notOurs(file);
            default -> "cannot open " + file + ": " + failure.getMessage();
        };
    }

    private static String notOurs(Path file) {
        return file + " is not a database of the web game; choose another folder with --data";
    }
}
