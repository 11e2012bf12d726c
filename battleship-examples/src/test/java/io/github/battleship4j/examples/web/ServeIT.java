package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar has all that the web game needs: the page, Jetty's services and SQLite's native library. */
@Timeout(120)
class ServeIT {
    @Test
    void theJarServesAGameAndStopsTidily(@TempDir Path folder) throws IOException {
        try (ServerProcess server = new ServerProcess(folder, System.getProperty("battleship.jar"))) {
            server.start(0);
            Client visitor = server.client();

            assertThat(visitor.get("").text()).contains("<title>Battleship</title>");
            assertThat(visitor.get("js/main.js")
                            .headers()
                            .firstValue("Content-Type")
                            .orElseThrow())
                    .contains("javascript");
            assertThat(visitor.hostBot("base: classic", "admiral")
                            .placeAtRandom()
                            .get("phase")
                            .asText())
                    .isEqualTo("PLAYING");

            server.stop();
            assertThat(server.log()).doesNotContain("Exception", "SLF4J", "INFO");
            assertThat(folder.resolve("data").toFile().list()).containsExactly("games.db");
        }
    }
}
