package io.github.battleship4j.examples.web.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/** Opens the SQLite file and brings its schema up to date, or says why it cannot. */
final class DatabaseFile {
    private static final String FILE_NAME = "games.db";
    private static final int SCHEMA_VERSION = Schema.STEPS.size();

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseFile.class);

    private DatabaseFile() {}

    static Connection open(Path folder) throws IOException {
        Path file = folder.toAbsolutePath().resolve(FILE_NAME);
        requireWritable(folder, file);
        loadSqlite();
        createForOwner(file);
        SQLiteConfig config = new SQLiteConfig();
        // A second server on the same file could not tell this one's players of its moves.
        config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
        try {
            // A path's own URI would have the server of a Windows share for its host, which SQLite refuses.
            Connection connection =
                    config.createConnection("jdbc:sqlite:" + file.toFile().toURI());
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

    /** The file holds every fleet. SQLite gives its log the same rights; on Windows both have those of the folder. */
    private static void createForOwner(Path file) throws IOException {
        if (hasPermissions(file) && Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        }
    }

    /** For a file that an earlier release made, or that was copied. */
    private static void keepForOwner(Path file) throws IOException {
        Path real = file.toRealPath();
        for (Path part : List.of(real, Path.of(real + "-wal"))) {
            try {
                if (hasPermissions(part) && Files.exists(part)) {
                    Files.setPosixFilePermissions(part, OWNER_ONLY);
                }
            } catch (FileSystemException notOurs) {
                LOG.warn("{} may be readable by other users: {}", part, notOurs.getReason());
            }
        }
    }

    private static boolean hasPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Apart from opening the file, so that the file is not blamed. */
    private static void loadSqlite() throws IOException {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception failure) {
            String folder = System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"));
            throw new IOException(
                    "cannot run SQLite's native library from the temporary folder " + folder
                            + ", which may be full, read-only or mounted noexec; name another with"
                            + " JAVA_OPTS=-Dorg.sqlite.tmpdir=DIR",
                    failure);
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
            if (!isNew && !(version >= 1 && hasGames)) {
                throw new IOException(notOurs(file));
            }
            keepForOwner(file);
            statement.execute("PRAGMA journal_mode = WAL");
            // A statement returns only when its change has reached the disk.
            statement.execute("PRAGMA synchronous = FULL");
            // On macOS a plain sync stops at the drive's cache.
            statement.execute("PRAGMA fullfsync = ON");
            statement.execute("BEGIN EXCLUSIVE");
            for (int step = version; step < SCHEMA_VERSION; step++) {
                statement.executeUpdate(Schema.STEPS.get(step));
                statement.execute("PRAGMA user_version = " + (step + 1));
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
