package io.github.battleship4j.examples.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

/** Servers inside the test's own process, on a free loopback port. */
final class Servers {
    private Servers() {}

    static WebServer start(Path data) throws IOException {
        return start(data, 1000, Duration.ZERO);
    }

    static WebServer start(Path data, int maxGames, Duration botPause) throws IOException {
        return WebServer.start(new Settings("127.0.0.1", 0, data, maxGames, botPause, List.of()));
    }

    /** Starts on a copy of a frozen database. */
    static WebServer startFrom(String fixture, Path data) throws IOException {
        try (InputStream frozen = Servers.class.getResourceAsStream("/" + fixture + "/games.db")) {
            Files.copy(frozen, data.resolve("games.db"));
        }
        return start(data);
    }

    static String logOf(Runnable request) {
        PrintStream console = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        try {
            request.run();
        } finally {
            System.setErr(console);
        }
        return log.toString(StandardCharsets.UTF_8);
    }

    /** Changes the database of a server that is not running. */
    static void execute(Path data, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("games.db"));
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
