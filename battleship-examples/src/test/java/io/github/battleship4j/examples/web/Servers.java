package io.github.battleship4j.examples.web;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;

/** Servers inside the test's own process, on a free loopback port. */
final class Servers {
    private Servers() {}

    static WebServer start(Path data) throws IOException {
        return start(data, 1000, Duration.ZERO);
    }

    static WebServer start(Path data, int maxGames, Duration botPause) throws IOException {
        return WebServer.start(new Settings("127.0.0.1", 0, data, maxGames, botPause));
    }

    /** ChangeNotifier the database of a server that is not running. */
    static void execute(Path data, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("games.db"));
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
