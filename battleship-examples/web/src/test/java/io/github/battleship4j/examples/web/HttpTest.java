package io.github.battleship4j.examples.web;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A test over real HTTP. Each class gets a new server, which its tests share. */
abstract class HttpTest {
    static WebServer server;
    static Client visitor;

    @BeforeAll
    static void startServer(@TempDir Path data) throws IOException {
        server = Servers.start(data);
        visitor = Client.of(server);
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }
}
