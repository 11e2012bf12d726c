package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar has all that the web game needs: the page, Jetty's services and SQLite's native library. */
@Timeout(120)
class ServeIT {
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void theJarServesAGameAndStopsTidily(@TempDir Path folder) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java, "-Xmx128m", "-jar", System.getProperty("battleship.jar"), "serve", "--port=0")
                .directory(folder.toFile())
                .redirectError(folder.resolve("log").toFile())
                .start();
        try {
            String greeting = server.inputReader(UTF_8).readLine();
            assertThat(greeting).startsWith("Battleship is at http://127.0.0.1:");
            URI address = URI.create(greeting.substring(greeting.indexOf("http")));

            assertThat(send(HttpRequest.newBuilder(address)).body()).contains("<title>Battleship</title>");
            assertThat(send(HttpRequest.newBuilder(address.resolve("js/main.js")))
                            .headers()
                            .firstValue("Content-Type")
                            .orElseThrow())
                    .contains("javascript");
            assertThat(send(HttpRequest.newBuilder(address.resolve("api/games"))
                                    .header("Content-Type", "application/json")
                                    .POST(HttpRequest.BodyPublishers.ofString(
                                            "{\"rules\": \"base: classic\", \"bot\": \"admiral\"}")))
                            .body())
                    .contains("\"token\"");
        } finally {
            server.destroy();
            server.waitFor();
        }
        assertThat(Files.readString(folder.resolve("log"))).doesNotContain("Exception", "SLF4J", "INFO");
        assertThat(folder.resolve("battleship-data").toFile().list()).containsExactly("games.db");
    }

    @Test
    void aPortThatCannotExistIsWrongUsage() {
        Run run = Run.of("serve", "--port=70000");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--port must be from 0 to 65535");
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
