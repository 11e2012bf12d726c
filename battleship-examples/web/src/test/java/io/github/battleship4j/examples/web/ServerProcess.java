package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A server in a process of its own, which a test can kill and start again. */
final class ServerProcess implements AutoCloseable {
    private static final String GREETING = "Battleship is at ";

    private final Path folder;
    private volatile Process process;
    private volatile String address;

    ServerProcess(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        WebServer server = Servers.start(Path.of(args[0]), 10_000, Duration.ofMillis(Long.parseLong(args[1])));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        System.out.println(GREETING + server.address());
        server.awaitStop();
    }

    /** Returns once the server listens. */
    void start(int botPauseMillis) throws IOException {
        start(botPauseMillis, List.of("-Xmx128m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    }

    void start(int botPauseMillis, List<String> javaOptions) throws IOException {
        String greeting = launch(botPauseMillis, javaOptions);
        assertThat(greeting).as(log()).startsWith(GREETING + "http://127.0.0.1:");
        address = greeting.substring(GREETING.length());
    }

    /** Returns the first line of the output, or null if the server ends without one. */
    String launch(int botPauseMillis, List<String> javaOptions) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(javaOptions);
        command.addAll(List.of(
                // A killed process leaves SQLite's unpacked library behind.
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                ServerProcess.class.getName(),
                folder.resolve("data").toString(),
                String.valueOf(botPauseMillis)));
        process = new ProcessBuilder(command)
                .redirectError(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start();
        return process.inputReader(StandardCharsets.UTF_8).readLine();
    }

    /** Follows the server to its new port after a restart. */
    Client client() {
        return new Client(() -> address, "");
    }

    String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    /** SIGKILL: the server gets no chance to tidy up. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** SIGTERM, as a service manager sends it. */
    void stop() {
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
    }
}
