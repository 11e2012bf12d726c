package io.github.battleship4j.examples.web.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one connection, used by one thread at a time. A write or a transaction returns only when it is on disk. */
public final class Database implements AutoCloseable {
    private final Connection connection;

    /** Makes a value of the row that a result stands on. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public Database(Path folder) throws IOException {
        connection = DatabaseFile.open(folder);
    }

    /** Runs one statement, and tells whether it changed a row. */
    public synchronized boolean write(String sql, @Nullable Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate() > 0;
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot write to the database", failure);
        }
    }

    public synchronized <T> List<T> read(RowReader<T> reader, String sql, @Nullable Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            try (ResultSet result = statement.executeQuery()) {
                List<T> rows = new ArrayList<>();
                while (result.next()) {
                    rows.add(reader.read(result));
                }
                return rows;
            }
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot read the database", failure);
        }
    }

    /** Keeps all that the work writes or, if it throws, nothing. Transactions nest, and everyone else waits for them. */
    public synchronized <T> T transaction(Supplier<T> work) {
        write("SAVEPOINT work");
        try {
            T result = work.get();
            write("RELEASE work");
            return result;
        } catch (RuntimeException | Error failure) {
            try {
                write("ROLLBACK TO work");
                write("RELEASE work");
            } catch (IllegalStateException rolledBack) {
                // After some failures, such as a full disk, SQLite has rolled back by itself.
                failure.addSuppressed(rolledBack);
            }
            throw failure;
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot close the database", failure);
        }
    }

    private static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
    }
}
